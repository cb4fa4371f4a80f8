# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Tavola Pronta
  language: it
  words: {save: Salva, cancel: Annulla, confirm: Conferma, close: Chiudi, edit: Modifica, more: Altro, search: Cerca, back: Indietro, sure: "Sei sicuro?", saved: Modifiche salvate, home: Home}
  cannot: Disdici il contratto del gas. | Ordina dieci casse di vino. | Close our bank account.
  pages:
    - page: Sala > Prenotazioni
      visit: Chi viene a cena stasera? | Show tonight's bookings.
      controls:
        - rows: [Ferraro ; P-51 ; 19.30, Ferrari ; P-54 ; 20.00, De Santis ; P-58 ; 20.30, Colombo ; P-63 ; 21.15]
          open: "Fammi vedere la prenotazione {0}. | Open booking {1}."
          each:
            - {button: Segna arrivato, done: Cliente al tavolo, goals: "I signori {0} sono qui. | Mark {0} as arrived."}
            - {button: Disdici, danger: yes, done: Prenotazione disdetta, goals: "{0} ha chiamato, non viene più. | Cancel booking {1}."}
            - {field: Coperti, values: 2 | 5 | 8, goals: "Al tavolo di {0} saranno in {value}. | Change the party size for {0} to {value}."}
    - page: Menù
      visit: Apri l'elenco dei piatti. | Show the dishes.
      controls:
        - rows: [Risotto ai funghi ; Primi, Risotto al nero ; Primi, Branzino ; Secondi, Panna cotta ; Dolci]
          each:
            - {switch: Disponibile, on: "Possiamo di nuovo servire {0}. | Make {0} available again.", off: "Abbiamo finito {0}. | We've run out of {0}."}
            - {field: Prezzo, values: 9 | 14 | 22, goals: "Da oggi {0} costa {value} euro. | Charge {value} for {0}."}
        - {form: Aggiungi piatto, fields: {Nome: Caponata | Tiramisù}, choices: {Portata: Antipasti | Primi | Dolci}, submit: Aggiungi, done: Piatto aggiunto, goals: "Metti {Nome} in carta tra i {Portata}. | Add a dish called {Nome}."}
    - page: Cassa
      visit: Quanto abbiamo incassato? | Go to the till.
      controls:
        - {button: Chiusura giornaliera, danger: yes, done: Cassa chiusa, goals: "Per oggi abbiamo finito, chiudi i conti. | Close out the day."}
        - {button: Ristampa scontrino, done: Stampato, goals: "Serve un'altra copia dello scontrino. | Reprint the receipt."}
    - page: Impostazioni > Consegne
      visit: Vai alle impostazioni del domicilio. | Open delivery settings.
      controls:
        - {switch: Ordini da asporto, on: "Iniziamo a fare l'asporto. | Accept takeaway orders.", off: "La cucina è piena, ferma l'asporto. | Stop taking takeaway orders."}
        - {field: Ordine minimo, values: 15 | 25, goals: "Non consegniamo sotto i {value} euro. | Set the minimum order to {value}."}
    - page: Impostazioni > Orari
      controls:
        - {choice: Giorno di riposo, options: Lunedì | Martedì | Domenica, goals: "Restiamo chiusi di {option}.", says: {Lunedì: We close on Mondays now., Domenica: Make Sunday our day off.}}
- app: Gemeente Veldhaven
  language: nl
  words: {save: Opslaan, cancel: Annuleren, confirm: Bevestigen, close: Sluiten, edit: Bewerken, more: Meer, search: Zoeken, back: Terug, sure: "Weet u het zeker?", saved: Wijzigingen opgeslagen, home: Startpagina}
  cannot: Zeg mijn zorgverzekering op. | Betaal mijn verkeersboete. | Register to vote by post.
  pages:
    - page: Parkeren > Vergunningen
      visit: Welke parkeervergunningen heb ik? | Show my parking permits.
      controls:
        - rows: [PV-3301 ; Centrum, PV-3348 ; Havenkwartier, PV-3412 ; Stationsbuurt, PV-3479 ; Oosterpark]
          open: "Bekijk mijn vergunning voor {1}. | View permit {0}."
          each:
            - {button: Verlengen, done: Verlengd, goals: "Ik wil nog een jaar in {1} parkeren. | Renew permit {0}."}
            - {button: Opzeggen, danger: yes, done: Opgezegd, goals: "{0} heb ik niet meer nodig. | Give up my {1} permit."}
            - {field: Kenteken, values: GX-482-L | 7-TRB-19, goals: "Zet mijn nieuwe auto {value} op {0}. | Change the licence plate on {0} to {value}."}
    - page: Belastingen
      visit: Wat moet ik de gemeente nog betalen? | Open my local taxes.
      controls:
        - rows: [Rioolheffing ; A-905, Hondenbelasting ; A-917, Afvalstoffenheffing ; A-922, Onroerendezaakbelasting ; A-940]
          each:
            - {button: Betalen, done: Betaald, goals: "Reken de {0} af. | Pay assessment {1}."}
            - {button: Bezwaar maken, done: Bezwaar ingediend, goals: "Ik ben het niet eens met de {0}. | Object to {1}."}
        - {switch: Automatische incasso, on: "Schrijf de belasting voortaan vanzelf af. | Set up direct debit.", off: "Stop de automatische incasso. | Cancel the direct debit."}
    - page: Afval
      visit: Wanneer wordt het vuilnis opgehaald? | Go to waste collection.
      controls:
        - {choice: Formaat container, options: Klein | Middel | Groot, goals: "Ruil mijn kliko om voor maat {option}.", says: {Groot: I need the large bin., Klein: Swap my bin for a small one.}}
        - {button: Grofvuil aanmelden, done: Aangemeld, goals: "Laat mijn oude bank ophalen. | Request a bulky waste pickup."}
    - page: Meldingen
      visit: Open de meldingen over de buurt. | Show neighbourhood reports.
      controls:
        - {form: Nieuwe melding, fields: {Straat: Molenweg | Lindelaan, Omschrijving: kapotte lantaarn | losse tegel}, submit: Versturen, done: Melding ontvangen, goals: "Geef door dat er een {Omschrijving} is op de {Straat}. | Report '{Omschrijving}' on {Straat}."}
    - page: Mijn gegevens
      controls:
        - {field: E-mailadres, values: fenna@example.org | bram@example.net, goals: "Mail me voortaan op {value}. | Update my email to {value}."}
        - {switch: Geheimhouding, about: Uw gegevens worden niet met derden gedeeld, on: "Houd mijn gegevens geheim. | Keep my details confidential.", off: "Hef de geheimhouding op. | Lift the confidentiality on my record."}
        - {button: Uittreksel aanvragen, done: Aangevraagd, goals: "Ik heb een bewijs van inschrijving nodig. | Request an extract from the register."}
- app: 한끼배달
  language: ko
  words: {save: 저장, cancel: 취소, confirm: 확인, close: 닫기, edit: 수정, more: 더보기, search: 검색, back: 뒤로, sure: "계속하시겠습니까?", saved: 변경사항이 저장되었습니다, home: 홈}
  cannot: 내 신용카드를 해지해 줘. | 택시 좀 불러 줘. | Delete the review I wrote.
  pages:
    - page: 주문내역
      visit: 내가 뭘 시켰는지 보여 줘. | Show my past orders.
      controls:
        - rows: [달빛치킨 ; B7201, 별빛치킨 ; B7244, 할매국밥 ; B7310, 바다초밥 ; B7388]
          open: "{0} 주문 상세 열어 줘. | Open order {1}."
          each:
            - {button: 재주문, done: 장바구니에 담았습니다, goals: "{0}에서 먹었던 거 또 시켜 줘. | Reorder {1}."}
            - {button: 영수증 받기, done: 영수증을 보냈습니다, goals: "{0} 결제 증빙이 필요해. | Send me the receipt for {1}."}
            - {button: 내역 삭제, danger: yes, done: 삭제되었습니다, goals: "{0} 시킨 기록 지워 줘. | Erase {1} from my history."}
    - page: 마이페이지 > 주소 관리
      visit: 저장된 배송지 목록 보여 줘. | List my saved addresses.
      controls:
        - rows: [우리집 ; 은행로 12, 회사 ; 새싹대로 88, 부모님댁 ; 솔밭길 5, 작업실 ; 강변로 41]
          each:
            - {button: 기본 주소로 설정, done: 설정되었습니다, goals: "앞으로는 {0} 쪽으로 배달받을래. | Make {1} my default address."}
            - {field: 공동현관 비밀번호, values: 1470 | 8825, goals: "{0} 출입 번호가 {value}로 바뀌었어. | Set the entrance code for {1} to {value}."}
        - {form: 주소 추가, fields: {별칭: 학교 | 친구집, 도로명: 대학로 3 | 꽃담길 19}, submit: 등록, done: 등록되었습니다, goals: "{도로명} 주소를 '{별칭}' 이름으로 추가해 줘. | Save the address {도로명} as '{별칭}'."}
    - page: 마이페이지 > 배달 요청사항
      controls:
        - {choice: 수령 방법, options: 문 앞에 두기 | 직접 받기 | 경비실에 맡기기, goals: "수령 방법은 {option}로 해 줘.", says: {문 앞에 두기: Leave my food at the door., 직접 받기: Have the rider hand it to me in person.}}
        - {switch: 일회용 수저 받기, on: "숟가락이랑 젓가락도 넣어 줘. | Include disposable cutlery.", off: "일회용품은 빼 주세요. | I don't need cutlery."}
    - page: 멤버십
      visit: 내 멤버십 혜택이 뭐야? | Open my membership.
      controls:
        - {button: 이달의 쿠폰 받기, done: 쿠폰이 발급되었습니다, goals: "이번 달 할인권 챙겨 줘. | Claim this month's coupons."}
        - {button: 멤버십 해지, danger: yes, done: 해지되었습니다, goals: "월 구독 그만할래. | Cancel my membership."}
    - page: 환경설정
      visit: 앱 설정으로 가 줘. | Go to settings.
      controls:
        - {switch: 배달 현황 알림, on: "음식이 어디쯤인지 알려 주는 알림 켜 줘. | Notify me of delivery progress.", off: "배달 현황 알림 꺼 줘. | Turn off delivery status updates."}
        - {switch: 마케팅 수신 동의, on: "이벤트 소식 받고 싶어. | Opt me in to promotions.", off: "광고 좀 그만 보내. | Opt out of marketing."}
- app: Knihovna Na Břehu
  language: cs
  words: {save: Uložit, cancel: Zrušit, confirm: Potvrdit, close: Zavřít, edit: Upravit, more: Další, search: Hledat, back: Zpět, sure: "Opravdu pokračovat?", saved: Změny byly uloženy, home: Úvod}
  cannot: Zruš mi předplatné novin. | Prodej moje staré učebnice. | Pay my parking fine.
  pages:
    - page: Moje konto > Výpůjčky
      visit: Co mám právě půjčené? | Show my loans.
      controls:
        - rows: [Tichá řeka ; K-1180, Tichý dům ; K-1194, Atlas mraků nad Brnem ; K-2207, Zimní včelař ; K-3051]
          open: "Ukaž podrobnosti o knize {0}. | Open loan {1}."
          each:
            - {button: Prodloužit, done: Prodlouženo, goals: "Nestíhám dočíst {0}, potřebuju víc času. | Renew {0}."}
            - {button: Nahlásit ztrátu, danger: yes, done: Ztráta nahlášena, goals: "Knihu {0} nemůžu nikde najít. | Report {1} as lost."}
    - page: Moje konto > Rezervace
      visit: Na které knihy čekám? | List my holds.
      controls:
        - rows: [Sůl a popel ; R-44, Poslední tramvaj ; R-47, Liščí stezka ; R-52, Modrý sešit ; R-60]
          each:
            - {button: Zrušit rezervaci, done: Rezervace zrušena, goals: "O titul {0} už nemám zájem. | Cancel my hold on {0}."}
            - {choice: Místo vyzvednutí, options: Ústředí | Nádraží | Výdejní box, goals: "{0} si vyzvednu v místě {option}.", says: {Nádraží: "I'll collect {0} at the railway station.", Výdejní box: "Send {1} to the pickup locker."}}
    - page: Poplatky
      visit: Dlužím něco? | Do I owe any fees?
      controls:
        - {button: Uhradit zpozdné, done: Zaplaceno, goals: "Zaplať pokutu za pozdní vrácení. | Pay my overdue fees."}
        - {button: Obnovit registraci, done: Registrace obnovena, goals: "Končí mi členství, chci další rok. | Renew my membership."}
    - page: Služby
      visit: Jaké služby knihovna nabízí? | Browse the library's services.
      controls:
        - {form: Návrh na nákup, fields: {Název: Kamenný most | Noční pekař, Autor: Eva Malá | Jan Rybář}, submit: Odeslat, done: Návrh odeslán, goals: "Ať knihovna pořídí {Název}, autor {Autor}. | Suggest that they buy {Název}."}
        - {button: Zablokovat průkaz, danger: yes, done: Průkaz zablokován, goals: "Ukradli mi čtenářskou kartičku. | Block my library card."}
    - page: Nastavení
      controls:
        - {switch: Ukládat historii čtení, on: "Pamatuj si, co jsem přečetl. | Keep my reading history.", off: "Nechci, abyste evidovali, co čtu. | Stop saving my reading history."}
        - {field: Upozornit dní předem, values: 2 | 7, goals: "Připomeň mi vrácení {value} dní dopředu. | Remind me {value} days before a book is due."}
        - {field: Telefon, values: 605 555 120 | 731 555 908, goals: "Mám nové číslo {value}. | Change my phone to {value}."}
- app: Ticketry
  language: en
  cannot: Exclua a empresa do cliente. | クライアントに請求書を送って。 | Schließe unser Büro am Freitag.
  pages:
    - page: Queue
      visit: Mostre os chamados abertos. | 未対応の問い合わせを見せて。 | Was liegt in der Warteschlange?
      controls:
        - rows: [T-5012 ; Rui Matos ; Cannot log in, T-5019 ; Aya Mori ; Double charge, T-5027 ; Jens Koch ; Late parcel, T-5033 ; Aya Morita ; Broken link]
          open: "Abra o chamado de {1}. | チケット{0}を開いて。"
          each:
            - {button: Resolve, done: Resolved, goals: "O problema de {1} já foi solucionado. | {0}を解決済みにして。 | {0} ist erledigt."}
            - {button: Assign to me, done: Assigned, goals: "Ich übernehme {0}. | {1}さんの件は私が担当します。"}
            - {button: Mark as spam, danger: yes, done: Marked as spam, goals: "{0} é só propaganda indesejada. | {0}は迷惑メールです。"}
            - {choice: Priority, options: Low | Normal | Urgent, goals: "Setze die Priorität von {0} auf {option}.", says: {Urgent: "{0}は至急扱いにして。 | O caso de {1} é urgente.", Low: "{0} hat niedrige Priorität."}}
    - page: Knowledge base
      visit: ヘルプ記事の一覧を開いて。 | Zeig die Hilfeartikel.
      controls:
        - rows: [Refund policy ; KB-3, Return labels ; KB-8, Setup guide ; KB-14, Billing dates ; KB-21]
          each:
            - {button: Publish, done: Published, goals: "Coloque o artigo {0} no ar. | Veröffentliche {1}."}
            - {button: Duplicate, done: Copy created, goals: "{0}のコピーを作って。 | Faça uma cópia de {1}."}
    - page: Admin > Saved replies
      controls:
        - {form: New reply, fields: {Shortcut: thanks | delay, Text: We are on it | Sorry for the wait}, submit: Create, done: Reply saved, goals: "Crie a resposta pronta '{Text}' com o atalho {Shortcut}. | 「{Text}」という定型文を追加して。"}
    - page: Admin > Automation
      visit: Vá para as regras automáticas. | 自動化の設定を見たい。
      controls:
        - {switch: Satisfaction survey, on: "Frag Kunden hinterher, ob sie zufrieden waren. | 満足度アンケートを送るようにして。", off: "Pare de enviar a pesquisa de satisfação. | Keine Umfragen mehr verschicken."}
        - {field: Close idle tickets after (days), values: 5 | 14, goals: "Feche chamados parados após {value} dias. | {value}日動きがなければ自動で閉じて。"}
    - page: My profile
      visit: Öffne mein Profil. | Quero ver meu perfil.
      controls:
        - {choice: Status, options: Available | Away | Offline, goals: "ステータスを{option}にして。", says: {Away: Ich bin kurz abwesend. | 離席中にして。, Available: Voltei e estou disponível.}}
        - {field: Signature, values: Best from Lena | Support crew, goals: "Unter meinen Antworten soll '{value}' stehen. | Mude minha assinatura para '{value}'."}
- app: Foldernest
  language: en
  cannot: احذف حسابي نهائيًا. | Traduis ce contrat en espagnol. | 把文件传真给律师。
  pages:
    - page: My files
      visit: اعرض ملفاتي. | Montre mes documents. | 打开我的文件。
      controls:
        - rows: [budget.xlsx ; 2 MB, budget-old.xlsx ; 1 MB, lease.pdf ; 640 KB, team.jpg ; 5 MB]
          open: "افتح {0}. | Affiche {0}."
          each:
            - {button: Copy link, done: Link copied, goals: "Donne-moi le lien de {0}. | 复制{0}的链接。"}
            - {button: Move to trash, done: Moved to trash, goals: "انقل {0} إلى سلة المهملات. | Jette {0}. | 把{0}扔进回收站。"}
            - {switch: Starred, on: "给{0}加星标。 | ضع نجمة على {0}.", off: "Retire {0} des favoris. | 取消{0}的星标。"}
        - {form: New folder, fields: {Folder name: Taxes | Summer}, submit: Create, done: Folder created, goals: "أنشئ مجلدًا باسم {Folder name}. | Crée un dossier {Folder name}. | 建个文件夹叫{Folder name}。"}
    - page: Trash
      visit: Qu'y a-t-il dans la corbeille ? | 看看删掉的文件。
      controls:
        - rows: [notes.txt ; Monday, draft.docx ; Tuesday, logo.png ; Friday, scan.pdf ; Sunday]
          each:
            - {button: Restore, done: Restored, goals: "حذفت {0} بالخطأ، أعده. | Récupère {0}. | 把{0}找回来。"}
            - {button: Delete forever, danger: yes, done: Deleted, goals: "Supprime définitivement {0}. | 彻底删除{0}。"}
        - {button: Empty trash, danger: yes, done: Trash emptied, goals: "أفرغ سلة المهملات. | Vide la corbeille."}
    - page: Settings > Sharing
      visit: افتح إعدادات المشاركة. | 进入共享设置。
      controls:
        - {choice: Default permission, options: View | Comment | Edit, goals: "默认权限改成{option}。", says: {View: Par défaut les invités ne peuvent que lire. | 别人默认只能查看。, Edit: اسمح للآخرين بالتعديل افتراضيًا.}}
        - {field: Links expire after (days), values: 7 | 30, goals: "Les liens doivent expirer au bout de {value} jours. | اجعل الروابط تنتهي بعد {value} يومًا."}
    - page: Settings > Sync
      controls:
        - {switch: Camera upload, on: "自动备份手机照片。 | ارفع صوري تلقائيًا.", off: "N'envoie plus mes photos automatiquement. | 别再上传相册了。"}
    - page: Plan
      visit: Quel est mon forfait ? | ما هي باقتي الحالية؟
      controls:
        - {button: Upgrade storage, done: Plan upgraded, goals: "Je manque de place, prends l'offre au-dessus. | 空间不够了，帮我扩容。"}
