"""Rows in the Hub forms of the public datasets, written for these tests."""

import io
import json
import zipfile

TREE = """RootWebArea 'Tools', focused, url='http://shop.test:7770/'
\t[1] link "Baker's tools", clickable, visible, url='http://shop.test:7770/a, disabled'
\t\t[2] image '', visible
\t[3] searchbox 'Search' value='tins', clickable, visible
\t[4] combobox 'Sort' value='Name', visible, hasPopup='menu', expanded=False
\t\t[5] option 'Name', selected=True
\t\t[6] option 'Price', selected=False
\t[7] checkbox 'In stock' checked: true visible: True
\t[8] button 'Buy', visible, disabled=True
\t[9] link 'Footer', clickable
\t[10] paragraph '', visible
\t\tStaticText 'Two results'
\t[11] link 'Cut sho"""


def nnetnav(action, history=(), goal="Buy a tin", url="http://shop.test:7770/", id="trip"):
    past = "".join(f"\n{number}: {entry}" for number, entry in enumerate(["None", *history], 1))
    user = f"OBSERVATION:\nTab 0 (current): Tools\n{TREE}\nURL: {url}\nOBJECTIVE: {goal}\nPREVIOUS ACTIONS:{past}"
    messages = [{"role": "system", "content": "OBJECTIVE: not this"}, {"role": "user", "content": user}]
    return {"id": id, "messages": messages, "output": f"Not ```click [9]``` but ```{action}```\n<|eot_id|>"}


def go_browse(actions, start=0, reward=1):
    rows = []
    for number, action in enumerate(actions):
        past = "".join(json.dumps({"thought": "", "action": earlier}) + "\n" for earlier in actions[:number])
        tree = TREE if number == 0 else TREE.replace("Baker's tools", "Another link")
        text = f"# Goal\n\nBuy a tin\n# Current page Accessibility Tree\n\n{tree}\n# Action Space\n\n# History of past actions\n{past}\n# Next action"
        data = {
            "prompt": [{"role": "user", "content": text}],
            "completion": [{"role": "assistant", "content": json.dumps({"thought": "So", "action": action})}],
        }
        following = start + number + 1 if number < len(actions) - 1 else -1
        rows.append(
            {
                "step_idx": start + number,
                "step_number": number,
                "next_step_idx": following,
                "traj_reward": reward,
                "step_data": data,
            }
        )
    return rows


HTML = """<html backend_node_id="1"><head><title><text backend_node_id="2">Rail</text></title>
<meta http-equiv="refresh" content="0; url={trap}/refresh"><link rel="stylesheet" href="{trap}/style"></head><body>
<script>document.body.remove()</script><img src="{trap}/image"><iframe src="{trap}/frame"/><div role="button"/>
<a backend_node_id="10" data_pw_testid_buckeye="1"><span backend_node_id="11"><text>Fares</text></span></a>
<input backend_node_id="12" aria_label="From" input_value="Leeds"/>
<select backend_node_id="13" aria_label="Time"><option>8:00</option><option option_selected="true">9:00</option><option>9:30 AM</option></select>
<div backend_node_id="14"><input backend_node_id="15" type="checkbox" input_checked="true" title="Direct"/></div>
<p backend_node_id="16">Plain</p><a backend_node_id="17">Far below</a></body></html>"""
BOXES = {"10": 10, "11": 10, "12": 11, "13": 12, "14": 13, "15": 13, "16": 14, "17": 3000}
REPRS = [
    "[svg]   -> HOVER",
    "[textbox]  From -> TYPE: Leeds",
    "[combobox]  Time -> SELECT: 9:00",
    "[link]  Answer -> CLICK",
]


def mind2web_step(op, target, value="", trap=""):
    def candidate(id):
        return {
            "backend_node_id": id,
            "attributes": json.dumps({"bounding_box_rect": f"5,{BOXES[id]},50,10"}),
            "is_original_target": id == target,
        }

    return {
        "raw_html": HTML.format(trap=trap),
        "operation": {"op": op, "original_op": op, "value": value},
        "pos_candidates": [candidate(target)] if target else [],
        "neg_candidates": [candidate(id) for id in BOXES if id != target],
    }


def mind2web_task(steps, id="task", website="sports.yahoo"):
    return {
        "annotation_id": id,
        "website": website,
        "confirmed_task": f"Travel on {id}",
        "action_reprs": REPRS * 2,
        "actions": steps,
    }


def flattened(task):
    """A task as the rows of Multimodal-Mind2Web."""
    shared = {name: value for name, value in task.items() if name != "actions"} | {"screenshot": b"pixels"}
    return [
        shared
        | step
        | {"target_action_index": str(index), "operation": json.dumps(step["operation"])}
        | {name: [json.dumps(each) for each in step[name]] for name in ("pos_candidates", "neg_candidates")}
        for index, step in enumerate(task["actions"])
    ]


CANDIDATES = """(uid = go) [[tag]] input [[bbox]] x=300 y=100 width=80 height=30 [[attributes]] type='submit' value='Find...form-submit'
(uid = q) [[tag]] input [[xpath]] /html/...input [[bbox]] x=100 y=100 width=190 height=30 [[attributes]] value='' name='...Topic?'
(uid = form) [[tag]] form [[bbox]] x=90 y=90 width=300 height=50 [[attributes]] method='get' [[children]] div
(uid = word) [[tag]] span [[text]] News [[bbox]] x=12 y=12 width=30 height=10
(uid = news) [[tag]] a [[text]] News today [[bbox]] x=10 y=10 width=90 height=20
(uid = pw) [[tag]] input [[bbox]] x=10 y=200 width=90 height=20 [[attributes]] type='password'
(uid = low) [[tag]] a [[text]] Low [[bbox]] x=10 y=900 width=90 height=20"""


def weblinx(turn, action, history=""):
    opening = 'load(url="https://www.wiki.example.org/a")</s><s>[INST] say(speaker="instructor", utterance="Look up "bees", please") '
    return {
        "demo": "demo",
        "turn": turn,
        "action": action,
        "action_history": opening + history + "</s><s>[INST]",
        "utterances": "[00:05] Hello [00:09] Open the wiki. ;",
        "candidates": CANDIDATES,
        "viewport": "700h x 1200w",
    }


def webchain(step, action_type, selector, path="", url="https://data.imean.tech/page", value="", typed="no input text"):
    return {
        "trace_uid": "trace",
        "source_step_index": step,
        "action_type": action_type,
        "html_dom_url": url,
        "selector": selector,
        "dom_path": path,
        "value": value,
        "input_text": typed,
        "href": "https://www.shop.co.uk/",
        "viewport": '{"width": 1000, "height": 600}',
        "rect": "",
    }


LIBRARY = """<title>Library</title><body bid="body" style="margin:0">
<p bid="intro">Borrow a book</p>
<a bid="news" href="/news"><svg bid="icon" width="9" height="9" aria-hidden="true"></svg><b bid="word">News</b></a>
<form bid="form"><input bid="q" aria-label="Title" value="moths"><input bid="pw" type="password" aria-label="PIN" value="1234">
<input bid="loan" type="checkbox" aria-label="On loan" checked><button bid="clear" type="button">Clear</button><button bid="go">Find</button></form>
<select bid="sort" aria-label="Sort"><option bid="new">Newest</option><option bid="old">Oldest</option></select>
<button bid="off" disabled>Renew</button>
<p bid="foot" style="margin-top:900px">Small print <a bid="low" href="/terms">Terms</a></p>"""


def browsergym_page(tab, html):
    """The three files of a page, by their folders, from a real Chromium."""
    tab.set_content(html)
    session = tab.context.new_cdp_session(tab)
    dom = session.send("DOMSnapshot.captureSnapshot", {"computedStyles": []})
    tree = session.send("Accessibility.getFullAXTree")
    for node in tree["nodes"]:
        if not node["ignored"] and "backendDOMNodeId" in node:
            listed = session.send("DOM.describeNode", {"backendNodeId": node["backendDOMNodeId"]})["node"]
            if "bid" in (attributes := listed.get("attributes", [])):
                node["browsergym_id"] = attributes[attributes.index("bid") + 1]
    boxes = {
        each.get_attribute("bid"): {
            "visibility": int(bool(box := each.bounding_box())),
            "bbox": box and list(box.values()),
        }
        for each in tab.locator("[bid]").all()
    }
    return {"axtrees": tree, "dom_snapshots": dom, "extra_element_properties": boxes}


def browsergym_demo(name, page, turns):
    """Its entry in the index, and its archive. A turn is an intent, its arguments, and its page's number or None."""
    entry, archive = {}, io.BytesIO()
    with zipfile.ZipFile(archive, "w") as files:
        view = {"action": {"arguments": {"metadata": {"viewportWidth": 1280, "viewportHeight": 720}}}}
        files.writestr("replay.json", json.dumps({"data": [view] * len(turns)}))
        for saved in {turn[2] for turn in turns} - {None}:
            for folder, content in page.items():
                files.writestr(f"{folder}/page-{saved}-0.json", json.dumps(content))
    for number, (intent, args, saved) in enumerate(turns):
        paths = [None if saved is None else f"{name}/{folder}/page-{saved}-0.json" for folder in page]
        entry[str(number)] = dict(zip(("axtree_path", "dom_object_path", "extra_props_path"), paths, strict=True)) | {
            "intent": intent,
            "args": args,
            "has_full_snapshot": saved is not None,
            "tab": {"url": "https://books.example.org/", "id": 1},
        }
    return entry, archive.getvalue()
