# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Linha Viva
  language: pt
  words: {save: Guardar, cancel: Cancelar, confirm: Confirmar, close: Fechar, edit: Alterar, more: Mais opções, search: Procurar, back: Voltar, sure: "Tem a certeza?", saved: Alterações guardadas, home: Início}
  cannot: Cancela o contrato da água. | Apaga as fotografias do meu telemóvel. | Repair my cracked screen.
  pages:
    - page: Serviços > Números
      visit: Que números estão nesta conta? | Show the phone lines.
      controls:
        - rows: [Marta ; 912 555 301, Martim ; 912 555 344, Avó Lurdes ; 936 555 870, Duarte ; 961 555 026]
          open: "Mostra a linha de {0}. | Open the line {1}."
          each:
            - {switch: Roaming, on: "{0} vai para o estrangeiro e precisa de rede. | Turn on roaming for {0}.", off: "Desliga o roaming do {1}. | Stop {0} using the phone abroad."}
            - {button: Bloquear cartão, danger: yes, done: Cartão bloqueado, goals: "Roubaram o telemóvel de {0}. | Block the SIM for {1}."}
            - {button: Comprar dados extra, done: Dados adicionados, goals: "{0} ficou sem internet, compra mais. | Buy more data for {0}."}
    - page: Serviços > Televisão
      visit: Que canais posso ter? | Go to the TV packages.
      controls:
        - rows: [Desporto Total ; TV-1, Cinema Mais ; TV-2, Mundo Infantil ; TV-3, Natureza ; TV-4]
          each:
            - {button: Aderir, done: Adesão concluída, goals: "Quero passar a ver o {0}. | Subscribe to {1}."}
            - {button: Experimentar grátis, done: Período experimental ativo, goals: "Deixa-me testar o {0} sem pagar. | Start a free trial of {1}."}
    - page: Serviços > Wi-Fi
      controls:
        - {field: Nome da rede, values: CasaAzul | Toca5G, goals: "A rede deve chamar-se {value}. | Rename my network to {value}."}
        - {switch: Rede de convidados, on: "Dá às visitas uma internet à parte. | Enable the guest network.", off: "Desativa a rede de convidados. | Shut off guest Wi-Fi."}
        - {button: Reiniciar router, done: A reiniciar, goals: "A net está lenta, desliga e volta a ligar o aparelho. | Reboot the router."}
    - page: Faturação
      visit: Quanto tenho a pagar este mês? | Open billing.
      controls:
        - {choice: Envio da fatura, options: Correio | Email | Mensagem, goals: "Mandem a fatura por {option}.", says: {Correio: Prefiro a conta em papel. | Send my bill by post., Mensagem: Text me my bill.}}
        - {field: Contribuinte, values: 245100873 | 509331642, goals: "Põe o NIF {value} nas faturas. | Set my tax number to {value}."}
    - page: Apoio
      visit: Preciso de ajuda. | Take me to support.
      controls:
        - {form: Agendar técnico, fields: {Dia: 9 de maio | 21 de junho}, choices: {Período: Manhã | Tarde}, submit: Agendar, done: Visita marcada, goals: "Mandem alguém cá a casa a {Dia}, de {Período}. | Book a technician for {Dia}."}
- app: 인재마루
  language: ko
  words: {save: 저장하기, cancel: 취소, confirm: 예, close: 닫기, edit: 편집, more: 더보기, search: 찾기, back: 이전, sure: "정말 진행할까요?", saved: 저장했습니다, home: 처음으로}
  cannot: 지금 회사에 사직서를 내 줘. | 토익 시험 접수를 취소해 줘. | Delete my company review.
  pages:
    - page: 채용공고
      visit: 요즘 어떤 일자리가 있어? | Browse job openings.
      controls:
        - rows: [누리소프트 ; J-410 ; 서버 개발, 누리식품 ; J-422 ; 품질 관리, 가온물류 ; J-457 ; 영업, 별하디자인 ; J-480 ; 편집 디자인]
          open: "{0} 공고 자세히 보여 줘. | Open posting {1}."
          each:
            - {button: 즉시 지원, done: 지원 완료, goals: "{0}에 이력서 넣어 줘. | Apply to {1}."}
            - {button: 스크랩, done: 스크랩했습니다, goals: "{2} 공고는 나중에 보게 저장해 둬. | Bookmark {1}."}
            - {button: 숨기기, done: 숨겼습니다, goals: "{0} 공고는 안 보이게 해 줘. | Hide posting {1}."}
    - page: 내 활동 > 받은 제안
      visit: 나한테 연락 온 회사 있어? | Show offers from recruiters.
      controls:
        - rows: [한빛전자 ; P-31, 새봄제약 ; P-36, 다온은행 ; P-42, 미르건설 ; P-49]
          each:
            - {button: 수락, done: 수락했습니다, goals: "{0} 제안 받아들일게. | Accept offer {1}."}
            - {button: 거절, danger: yes, done: 거절했습니다, goals: "{0}에는 갈 생각 없다고 해 줘. | Turn down {1}."}
    - page: 내 활동 > 이력서
      visit: 내 이력서 열어 줘. | Open my CV.
      controls:
        - {switch: 이력서 공개, on: "인사 담당자들이 나를 찾을 수 있게 해 줘. | Make my CV visible.", off: "회사에 들키면 안 되니까 이력서 숨겨 줘. | Hide my CV from employers."}
        - {form: 자격증 추가, fields: {자격증명: 전산회계 | 지게차운전, 취득 연도: 2021 | 2025}, submit: 추가, done: 추가했습니다, goals: "{취득 연도}년에 딴 {자격증명} 넣어 줘. | Add the certificate {자격증명}."}
        - {button: PDF 내려받기, done: 내려받았습니다, goals: "이력서를 파일로 받고 싶어. | Download my CV."}
    - page: 희망 조건
      controls:
        - {field: 희망 연봉, values: 4200 | 5500, goals: "1년에 {value}만 원은 받고 싶어. | Set my desired salary to {value}."}
        - {choice: 고용 형태, options: 정규직 | 계약직 | 인턴, goals: "{option} 자리를 찾고 있어.", says: {정규직: I'm looking for a permanent job., 인턴: I want an internship.}}
    - page: 알림 설정
      visit: 알림 설정으로 이동해 줘. | Go to notification settings.
      controls:
        - {switch: 마감 임박 알림, on: "접수 끝나기 전에 알려 줘. | Warn me before deadlines.", off: "마감 알림은 필요 없어. | Turn off deadline alerts."}
- app: Polizza Chiara
  language: it
  words: {save: Salva modifiche, cancel: Annulla, confirm: Procedi, close: Chiudi, edit: Modifica, more: Altre azioni, search: Cerca, back: Torna indietro, sure: "Vuoi procedere?", saved: Dati aggiornati, home: Pagina iniziale}
  cannot: Paga il bollo dell'auto. | Disdici l'abbonamento allo stadio. | Renew my driving licence.
  pages:
    - page: Le mie polizze
      visit: Che assicurazioni ho? | Show my policies.
      controls:
        - rows: [Auto ; PZ-60114, Moto ; PZ-60187, Casa ; PZ-71320, Viaggi ; PZ-83002]
          open: "Cosa copre la polizza {0}? | Open policy {1}."
          each:
            - {button: Sospendi, done: Polizza sospesa, goals: "Metti in pausa l'assicurazione {0}. | Suspend {1} for a while."}
            - {button: Disdetta, danger: yes, done: Disdetta inviata, goals: "Chiudi definitivamente la polizza {0}. | Terminate {1}."}
            - {choice: Rateazione, options: Mensile | Semestrale | Annuale, goals: "Per {0} voglio la rata {option}.", says: {Mensile: "Pay {1} every month.", Annuale: "La {1} la pago in una volta sola. | Bill {1} yearly."}}
    - page: Sinistri
      visit: A che punto sono i miei risarcimenti? | Show my claims.
      controls:
        - rows: [Grandine ; S-208, Tamponamento ; S-231, Allagamento ; S-260, Furto bagaglio ; S-274]
          each:
            - {button: Sollecita, done: Sollecito inviato, goals: "La pratica {0} è ferma da mesi, falli muovere. | Chase up claim {1}."}
            - {button: Accetta offerta, done: Offerta accettata, goals: "La cifra proposta per {0} mi va bene. | Accept the settlement on {1}."}
        - {form: Denuncia sinistro, fields: {Luogo: Parma | Lecce, Data: 3 marzo | 18 luglio}, submit: Invia, done: Denuncia registrata, goals: "Ho avuto un incidente a {Luogo} il {Data}. | File a claim for an accident in {Luogo}."}
    - page: Assistenza
      visit: Come vi contatto? | Go to assistance.
      controls:
        - {button: Chiama carro attrezzi, done: Soccorso in arrivo, goals: "Sono rimasto in panne. | Send a tow truck."}
        - {button: Richiedi auto sostitutiva, done: Richiesta inviata, goals: "Mi serve una macchina mentre riparano la mia. | Request a courtesy car."}
    - page: Profilo > Recapiti
      controls:
        - {field: Residenza, values: Via dei Tigli 9 | Corso Marino 44, goals: "Ho traslocato in {value}. | Change my address to {value}."}
    - page: Profilo > Consensi
      visit: Apri le preferenze sulla privacy. | Open my consent settings.
      controls:
        - {switch: Chiamate commerciali, on: "Potete telefonarmi per le offerte. | Allow sales calls.", off: "Basta telefonate pubblicitarie. | Stop calling me with offers."}
        - {switch: Profilazione, on: "Acconsento alla profilazione. | Allow profiling.", off: "Non analizzate le mie abitudini. | Withdraw my consent to profiling."}
- app: منبر الفعاليات
  language: ar
  words: {save: حفظ التغييرات, cancel: تراجع, confirm: موافق, close: إغلاق, edit: تحرير, more: خيارات, search: ابحث, back: عودة, sure: هل تريد المتابعة؟, saved: تم الحفظ, home: الصفحة الرئيسية}
  cannot: ألغِ حجز الفندق للمتحدث. | اطلب الغداء لخمسين شخصًا. | Refund my flight.
  pages:
    - page: فعالياتي
      visit: ما الفعاليات التي أنظمها؟ | Show my events.
      controls:
        - rows: [أمسية الشعر ; E-14, أمسية العود ; E-17, معرض الكتاب ; E-22, ورشة الخط ; E-28]
          open: "افتح صفحة {0}. | Open event {1}."
          each:
            - {switch: التسجيل مفتوح, on: "اسمح للناس بالحجز في {0}. | Open registration for {1}.", off: "امتلأت المقاعد في {0}، أوقف الحجز. | Close sign-ups for {1}."}
            - {field: عدد المقاعد, values: 40 | 250, goals: "قاعة {0} تتسع لـ {value} شخصًا. | Set the capacity of {1} to {value}."}
            - {button: إلغاء الفعالية, danger: yes, done: أُلغيت الفعالية, goals: "لن نقيم {0}. | Call off {1}."}
    - page: الحضور
      visit: من سجّل معنا؟ | List the attendees.
      controls:
        - rows: [نور الخطيب ; T-501, نورة الخليل ; T-509, زياد حمدان ; T-523, مريم عيسى ; T-540]
          each:
            - {button: تسجيل الوصول, done: تم التسجيل, goals: "{0} عند الباب الآن. | Check in ticket {1}."}
            - {button: إعادة إرسال التذكرة, done: أُرسلت التذكرة, goals: "لم تصل التذكرة إلى {0}. | Resend ticket {1}."}
            - {button: رد المبلغ, danger: yes, done: تم رد المبلغ, goals: "أعد النقود إلى {0}. | Refund {1}."}
    - page: التسويق
      visit: اذهب إلى أدوات الترويج. | Go to marketing.
      controls:
        - {form: رمز خصم جديد, fields: {الرمز: NOOR20 | EID15, النسبة: 20 | 15}, submit: إنشاء, done: تم إنشاء الرمز, goals: "أنشئ الرمز {الرمز} بتخفيض {النسبة} بالمئة. | Create code {الرمز} for {النسبة} percent off."}
    - page: المالية
      visit: كم بلغت مبيعاتنا؟ | Open the finances.
      controls:
        - {button: سحب الأرباح, done: جارٍ التحويل, goals: "حوّل الإيرادات إلى حسابي البنكي. | Pay out my earnings."}
        - {choice: العملة, options: درهم | دينار | دولار, goals: "اجعل عملة الأسعار {option}.", says: {دولار: Show prices in dollars., دينار: Charge in dinars.}}
    - page: الإعدادات
      controls:
        - {field: اسم المنظم, values: دار الفنون | نادي القلم, goals: "صار اسم جهتنا {value}. | Change the organiser name to {value}."}
        - {switch: قائمة الانتظار, on: "دع الناس ينتظرون دورهم عند نفاد التذاكر. | Enable the waiting list.", off: "عطّل قائمة الانتظار. | Turn off the waitlist."}
- app: Lettermoor
  language: en
  cannot: Gönderdiğim e-postayı geri çek. | 会議室を予約して。 | Elimina mi cuenta de correo.
  pages:
    - page: Inbox
      visit: Gelen kutusunu aç. | 届いたメールを見せて。 | ¿Tengo correo nuevo?
      controls:
        - rows: [Dana Wells ; Lease renewal, Dan Welles ; Lunch on Friday, Kenji Ito ; Draft slides, Prize Desk ; Claim your gift]
          open: "{0}からのメールを読みたい。 | Abre el mensaje '{1}'."
          each:
            - {button: Archive, done: Archived, goals: "{0} kişisinden gelen iletiyi arşivle. | Archiva '{1}'."}
            - {button: Report phishing, danger: yes, done: Reported, goals: "El correo de {0} es una estafa, denúncialo. | 「{1}」は詐欺メールなので報告して。"}
            - {button: Mark unread, done: Marked unread, goals: "「{1}」を未読に戻して。 | '{1}' okunmadı olarak görünsün."}
            - {choice: Snooze, options: Tonight | Tomorrow | Next week, goals: "Pospón '{1}' hasta {option}.", says: {Tomorrow: "'{1}' iletisini yarına ertele. | 「{1}」は明日また表示して。", Next week: "Recuérdame '{1}' la semana que viene."}}
    - page: Contacts
      visit: 連絡先を開いて。 | Rehberimi göster.
      controls:
        - rows: [Aylin Er ; Work, Mateo Gil ; Family, Sora Ueda ; Work, Mateo Gill ; Club]
          each:
            - {field: Phone, values: 555-0142 | 555-0187, goals: "{0}さんの電話番号を{value}にして。 | El nuevo número de {0} es {value}."}
            - {button: Delete contact, danger: yes, done: Contact deleted, goals: "{0} kişisini rehberden sil. | Borra a {0} de mi agenda."}
    - page: Settings > Away
      controls:
        - {switch: Out-of-office reply, on: "Tatile çıkıyorum, otomatik yanıtı aç. | 不在時の自動返信をオンにして。", off: "Ya volví, quita la respuesta automática. | 休暇が終わったので自動返信を止めて。"}
        - {field: Forward to, values: desk@example.org | ren@example.net, goals: "Reenvía todo a {value}. | Postalarımı {value} adresine yönlendir."}
    - page: Settings > Filters
      visit: Muestra mis reglas de correo. | 振り分けルールを確認したい。
      controls:
        - {form: New filter, fields: {Sender: news@example.org | bank@example.net, Folder: Reading | Money}, submit: Create filter, done: Filter created, goals: "{Sender}からのメールは{Folder}に振り分けて。 | {Sender} adresinden gelenler {Folder} klasörüne gitsin."}
    - page: Junk
      visit: İstenmeyen postalara bak. | Abre el correo no deseado.
      controls:
        - {button: Empty folder, danger: yes, done: Junk emptied, goals: "迷惑メールを全部消して。 | Vacía la carpeta de spam."}
- app: Basketful
  language: en
  cannot: 删除我写的商品评价。 | Annule mon abonnement de bus. | Закажи столик в ресторане.
  pages:
    - page: Basket
      visit: 看看购物车里有什么。 | Montre mon panier. | Что у меня в корзине?
      controls:
        - rows: [Oat milk ; 1 L, Goat milk ; 750 ml, Rye bread ; 500 g, Lemons ; 4 pack]
          each:
            - {field: Quantity, values: 2 | 3 | 6, goals: "{0}要{value}份。 | Il me faut {value} fois {0}. | Возьми {0} в количестве {value}."}
            - {button: Remove, done: Removed, goals: "{0}不要了。 | Убери {0} из корзины."}
            - {switch: Allow substitute, on: "S'il n'y a plus de {0}, un équivalent me va. | {0}缺货的话可以换别的。", off: "{0} ничем не заменяйте. | Pas de remplacement pour {0}."}
        - {button: Place order, done: Order placed, goals: "Passe la commande. | 结账下单。 | Оформи заказ."}
    - page: Orders
      visit: Покажи прошлые покупки. | 我的历史订单在哪？
      controls:
        - rows: [G-88310 ; 2 May, G-88452 ; 9 May, G-88617 ; 16 May, G-88790 ; 23 May]
          open: "Affiche la commande {0}. | 查看订单{0}。"
          each:
            - {button: Buy again, done: Added to basket, goals: "Повтори заказ {0}. | 照着{0}再买一次。"}
            - {button: Report missing item, done: Report sent, goals: "Il manquait un article dans {0}. | В заказе {0} не всё привезли."}
    - page: Delivery
      visit: Va aux options de livraison. | 打开配送设置。
      controls:
        - {choice: Time slot, options: Morning | Afternoon | Evening, goals: "Выбери время доставки {option}.", says: {Morning: 请上午送到。 | Livrez-moi le matin., Evening: Привозите вечером. | 晚上再送。}}
        - {field: Driver tip, values: 2 | 5, goals: "Laisse {value} euros de pourboire au livreur. | Оставь курьеру {value} на чай."}
        - {switch: Ring doorbell, on: "到了请按门铃。 | Sonnez en arrivant.", off: "Не звоните в дверь, ребёнок спит. | 别按门铃。"}
    - page: Account > Rewards
      visit: Сколько у меня бонусов? | Combien ai-je de points de fidélité ?
      controls:
        - {form: Add gift card, fields: {Card code: GC-7741 | GC-2098}, submit: Apply, done: Gift card added, goals: "绑定礼品卡{Card code}。 | Utilise ma carte cadeau {Card code}."}
    - page: Account > Diet
      controls:
        - {switch: Hide products with nuts, on: "Je suis allergique aux noix, masque ces produits. | 我对坚果过敏，别显示这类商品。", off: "Снова показывай товары с орехами. | Réaffiche les produits aux noix."}
