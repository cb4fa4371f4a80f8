"""As much of the Hub's HTTP API as the real client needs to push a repository and load it by id."""

import base64
import hashlib
import json
import re
import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

WRITER, READER = "writer-token", "reader-token"


@dataclass
class Repo:
    private: bool = False
    commits: list = field(default_factory=lambda: [{}])  # each a mapping of path to bytes
    pull_requests: list = field(default_factory=list)
    tags: dict = field(default_factory=dict)
    hardware: str | None = None

    @property
    def files(self):
        return self.commits[-1]

    @property
    def sha(self):
        return hashlib.sha1(repr(self.commits).encode()).hexdigest()


class Handler(BaseHTTPRequestHandler):
    def handle_any(self):
        url, hub = urlsplit(self.path), self.server
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        path, token = unquote(url.path), self.headers.get("authorization", "").removeprefix("Bearer ")
        hub.requests.append(path)
        if path.startswith("/storage/"):
            hub.storage[path.removeprefix("/storage/")] = body
            return self.reply({})
        if self.command == "POST" and token != WRITER:
            return self.reply({"error": "No"}, 403 if token == READER else 401)
        if path == "/api/validate-yaml":
            return self.reply({})
        if path == "/api/repos/create":
            given = json.loads(body)
            kind, name = given.get("type", "model"), f"{given['organization'] or 'me'}/{given['name']}"
            existed = (kind, name) in hub.repos
            hardware = given.get("hardware", "cpu-basic") if given.get("sdk") == "gradio" else None
            if hardware and hardware not in hub.hardware:
                return self.reply({"error": "Not on your plan"}, 402)
            private = given.get("visibility") == "private" or given.get("private", False)
            hub.repos.setdefault((kind, name), Repo(private, hardware=hardware))
            return self.reply(
                {"url": f"{hub.url}/{'' if kind == 'model' else kind + 's/'}{name}"}, 409 if existed else 200
            )

        match = re.fullmatch(
            r"(?:/api)?(?:/(model|dataset|space)s)?/([^/]+/[^/]+?)(?:\.git)?(?:/(\w[\w-]*)(?:/(.*))?)?", path
        )
        repo = match and hub.repos.get((match[1] or "model", match[2]))
        if not repo or (repo.private and token not in (WRITER, READER)):
            return self.reply({"error": "No such repository"}, 404, {"x-error-code": "RepoNotFound"})
        return getattr(self, f"on_{match[3] or 'revision'}")(repo, match[2], match[4] or "", body, url.query)

    do_GET = do_HEAD = do_POST = do_PUT = handle_any

    def on_revision(self, repo, name, *_):
        self.reply(
            {
                "id": name,
                "sha": repo.sha,
                "private": repo.private,
                "siblings": [{"rfilename": path} for path in repo.files],
            }
        )

    def on_tree(self, repo, name, rest, *_):
        folder = rest.partition("/")[2]
        listed = {path: data for path, data in repo.files.items() if path.startswith(folder)}
        self.reply(
            [
                {"type": "file", "path": path, "size": len(data), "oid": hashlib.sha1(data).hexdigest()}
                for path, data in listed.items()
            ]
        )

    def on_refs(self, repo, *_):
        tags = [{"name": tag, "ref": f"refs/tags/{tag}", "targetCommit": sha} for tag, sha in repo.tags.items()]
        self.reply({"branches": [], "converts": [], "tags": tags})

    def on_resolve(self, repo, name, rest, *_):
        data, headers = repo.files.get(rest.partition("/")[2]), {"x-repo-commit": repo.sha}
        if data is None:
            return self.reply({"error": "No such file"}, 404, headers | {"x-error-code": "EntryNotFound"})
        self.reply(data, 200, headers | {"etag": f'"{hashlib.sha1(data).hexdigest()}"'})

    def on_preupload(self, repo, name, rest, body, query):
        def mode(path):
            return "lfs" if path.endswith(".safetensors") else "regular"

        self.reply(
            {
                "files": [
                    {"path": each["path"], "uploadMode": mode(each["path"]), "shouldIgnore": False}
                    for each in json.loads(body)["files"]
                ]
            }
        )

    def on_info(self, repo, name, rest, body, query):  # Git LFS's batch call
        objects = json.loads(body)["objects"]
        self.reply(
            {
                "objects": [
                    each | {"actions": {"upload": {"href": f"{self.server.url}/storage/{each['oid']}"}}}
                    for each in objects
                ]
            }
        )

    def on_commit(self, repo, name, rest, body, query):
        if self.server.drops_commits:
            return self.connection.close()
        files = dict(repo.files)
        for line in map(json.loads, body.splitlines()[1:]):
            value = line["value"]
            if line["key"] == "deletedFile" and value["path"] == "handler.py":
                del files["handler.py"]
                continue
            assert line["key"] in ("file", "lfsFile"), "a push deleted something else"
            files[value["path"]] = (
                base64.b64decode(value["content"]) if "content" in value else self.server.storage[value["oid"]]
            )
        (repo.pull_requests if "create_pr" in query else repo.commits).append(files)
        url = f"{self.server.url}/{name}"
        self.reply(
            {"commitUrl": f"{url}/commit/{repo.sha}", "commitOid": repo.sha, "pullRequestUrl": f"{url}/discussions/1"}
        )

    def on_tag(self, repo, name, revision, body, query):
        repo.tags[json.loads(body)["tag"]] = revision
        self.reply({})

    def reply(self, content, status=200, headers=None):
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        for name, value in (
            {"content-length": len(data), "content-type": "application/json"} | (headers or {})
        ).items():
            self.send_header(name, str(value))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(data)

    def log_message(self, *_):
        pass


@contextmanager
def stand_in_hub():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as hub:
        hub.url, hub.repos, hub.storage, hub.drops_commits = f"http://127.0.0.1:{hub.server_port}", {}, {}, False
        hub.requests, hub.hardware = [], ["zero-a10g"]  # what a free account may create
        threading.Thread(target=hub.serve_forever, args=(0.01,)).start()
        try:
            yield hub
        finally:
            hub.shutdown()
