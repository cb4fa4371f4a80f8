# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Comptoir Facile
  language: fr
  words: {save: Enregistrer, cancel: Annuler, confirm: Confirmer, close: Fermer, edit: Modifier, more: Plus, search: Rechercher, back: Retour, sure: "Êtes-vous sûr ?", saved: Modifications enregistrées, home: Accueil}
  cannot: Annule le virement fait à notre fournisseur. | Fusionne les deux fiches Morel. | Delete our company account.
  pages:
    - page: Ventes > Factures
      visit: Où en sont nos factures ? | Show the invoices.
      text: Factures émises | 3 en attente de règlement
      controls:
        - rows: [F-0412 ; Atelier Morel ; 840 €, F-0418 ; Garage Moreau ; 1250 €, F-0423 ; Librairie du Pont ; 96 €, F-0431 ; Studio Benali ; 2100 €]
          open: "Affiche la facture de {1}. | Pull up invoice {0}."
          each:
            - {button: Relancer, done: Relance envoyée, goals: "{1} n'a toujours pas payé, envoie-lui un rappel. | Relance la {0}. | Chase payment for {0}."}
            - {button: Marquer comme payée, done: Facture soldée, goals: "On a reçu le règlement de {1}. | Mark {0} as paid."}
            - {button: Émettre un avoir, danger: yes, done: Avoir créé, goals: "Fais un avoir sur la {0}. | Issue a credit note to {1}."}
    - page: Clients
      visit: Ouvre le fichier clients. | List our customers.
      controls:
        - {form: Nouveau client, fields: {Raison sociale: Fleurs Lemoine | Café Ardent, Ville: Nantes | Dijon}, choices: {Type: Professionnel | Particulier}, submit: Créer, done: Client créé, goals: "Ajoute {Raison sociale}, basé à {Ville}. | Crée la fiche {Raison sociale} en tant que {Type}. | Add {Raison sociale} in {Ville} as a customer."}
        - {button: Exporter en CSV, done: Export terminé, goals: "Il me faut les clients dans un tableur. | Export the customer list."}
    - page: Achats > Notes de frais
      visit: Montre les dépenses de l'équipe. | Open the expense claims.
      controls:
        - rows: [Inès Garnier ; NF-71 ; Taxi, Loïc Perrin ; NF-74 ; Hôtel, Maëlle Roux ; NF-78 ; Repas, Karim Haddad ; NF-83 ; Péage]
          each:
            - {button: Rembourser, done: Remboursée, goals: "Rends à {0} l'argent avancé. | Reimburse {0}."}
            - {button: Refuser, done: Refusée, goals: "On ne prend pas en charge la note {1}. | Reject claim {1}."}
    - page: Paramètres > Facturation
      controls:
        - {choice: Échéance, options: À réception | 30 jours | 60 jours, goals: "Passe le délai de paiement sur {option}.", says: {À réception: Make invoices due on receipt., 60 jours: Laisse deux mois aux clients pour régler. | Give customers sixty days to pay.}}
        - {field: Préfixe de numérotation, values: FAC | FV27, goals: "Les numéros doivent commencer par {value}. | Use {value} as the invoice number prefix."}
        - {switch: Pénalités de retard, on: "Fais payer un supplément aux retardataires. | Charge late fees.", off: "Retire les pénalités de retard. | Stop charging for late payment."}
    - page: Banque
      visit: Je veux voir nos comptes bancaires. | Go to banking.
      controls:
        - {button: Synchroniser, done: Opérations à jour, goals: "Récupère les dernières opérations. | Sync the bank feed."}
        - {button: Déconnecter la banque, danger: yes, done: Banque déconnectée, goals: "Coupe le lien avec notre banque. | Disconnect the bank."}
- app: 云仓管家
  language: zh
  words: {save: 保存, cancel: 取消, confirm: 确定, close: 关闭, edit: 编辑, more: 更多, search: 搜索, back: 返回, sure: 确定要继续吗？, saved: 修改已保存, home: 首页}
  cannot: 删除那条差评。 | 给员工发工资。 | Refund our advertising spend.
  pages:
    - page: 交易 > 订单管理
      visit: 看看今天有哪些订单。 | Show the orders.
      controls:
        - rows: [DD8801 ; 王晓梅, DD8817 ; 王晓东, DD8842 ; 陈立, DD8869 ; 赵雨桐, DD8890 ; 刘畅]
          open: "查看{1}的订单详情。 | Open order {0}."
          each:
            - {button: 发货, done: 已发货, goals: "把{1}买的东西寄出去。 | 订单{0}发货。 | Ship order {0}."}
            - {button: 退款, danger: yes, done: 已退款, goals: "把钱还给{1}。 | Refund {0}."}
            - {field: 卖家备注, values: 加急 | 送赠品, goals: "给{0}备注“{value}”。 | Add the note '{value}' to {0}."}
    - page: 商品 > 出售中
      visit: 店里现在在卖什么？ | List the products on sale.
      controls:
        - rows: [保温杯 ; SKU-11, 玻璃杯 ; SKU-14, 折叠伞 ; SKU-27, 帆布包 ; SKU-35]
          each:
            - {button: 下架, done: 已下架, goals: "{0}先不卖了。 | Take {1} off the shelves."}
            - {field: 库存, values: 50 | 200 | 360, goals: "{0}还剩{value}件，更新一下。 | Set stock for {1} to {value}."}
    - page: 营销中心
      visit: 打开促销活动页面。 | Go to marketing.
      controls:
        - {form: 新建优惠券, fields: {名称: 新客礼 | 周末特惠, 面额: 10 | 25}, submit: 创建, done: 创建成功, goals: "做一张{面额}元的券，叫{名称}。 | Create a coupon named {名称} worth {面额}."}
    - page: 设置 > 物流
      controls:
        - {choice: 运费承担, options: 卖家包邮 | 买家付费 | 货到付款, goals: "运费改成{option}。", says: {卖家包邮: 以后不收顾客运费。 | Offer free shipping., 买家付费: Have buyers pay for shipping.}}
        - {field: 退货地址, values: 杭州市青禾路8号 | 苏州市临湖街21号, goals: "退回来的货请寄到{value}。 | Change the return address to {value}."}
    - page: 设置 > 客服
      visit: 进入客服设置。 | Open customer service settings.
      controls:
        - {switch: 自动回复, on: "我不在时让系统替我回消息。 | Turn on auto-reply.", off: "关掉自动回复。 | Stop answering automatically."}
        - {switch: 新消息提示音, on: "有人咨询就响一声。 | Play a sound for new messages.", off: "太吵了，把消息静音。 | Mute the message sound."}
- app: مصرف الواحة
  language: ar
  words: {save: حفظ, cancel: إلغاء, confirm: تأكيد, close: إغلاق, edit: تعديل, more: المزيد, search: بحث, back: رجوع, sure: هل أنت متأكد؟, saved: تم حفظ التغييرات, home: الرئيسية}
  cannot: احذف سجل عملياتي. | أريد قرضًا لشراء سيارة. | Cancel yesterday's transfer.
  pages:
    - page: البطاقات
      visit: اعرض بطاقاتي. | Show my cards.
      controls:
        - rows: [بطاقة السفر ; 4417, بطاقة الراتب ; 9032, بطاقة التسوق ; 5560, بطاقة العائلة ; 7128]
          open: "أرني تفاصيل {0}. | Open the card ending in {1}."
          each:
            - {button: تجميد مؤقت, done: تم التجميد, goals: "أوقف {0} لبعض الوقت. | Freeze card {1}."}
            - {button: الإبلاغ عن سرقة, danger: yes, done: تم الإبلاغ, goals: "سُرقت مني {0}. | Report card {1} stolen."}
            - {field: الحد اليومي, values: 500 | 3000, goals: "لا أريد أن أصرف أكثر من {value} في اليوم من {0}. | Set the daily limit on {1} to {value}."}
    - page: التحويلات > المستفيدون
      visit: من هم المستفيدون المسجلون عندي؟ | List my payees.
      controls:
        - rows: [سلمى الحداد ; B-12, سالم الحداد ; B-15, يوسف نجار ; B-21, ليلى منصور ; B-30]
          each:
            - {button: حذف, danger: yes, done: تم الحذف, goals: "لن أحوّل إلى {0} بعد الآن، أزل الاسم. | Remove payee {1}."}
            - {button: إضافة إلى المفضلة, done: تمت الإضافة, goals: "ضع {0} في المفضلة. | Make {1} a favourite."}
        - {form: مستفيد جديد, fields: {الاسم: هدى كريم | عمر صبري, رقم الحساب: 200481 | 731905}, submit: إضافة, done: أضيف المستفيد, goals: "أضف {الاسم} بحساب رقم {رقم الحساب}. | Add {الاسم} as a payee with account {رقم الحساب}."}
    - page: الخدمات
      visit: ما الخدمات المتاحة؟ | Go to services.
      controls:
        - {button: طلب دفتر شيكات, done: تم الطلب, goals: "نفدت شيكاتي. | Order a chequebook."}
        - {button: تنزيل كشف الحساب, done: تم التنزيل, goals: "أحتاج نسخة من كشف حسابي. | Download my statement."}
    - page: الإعدادات > التنبيهات
      controls:
        - {choice: طريقة التنبيه, options: رسالة نصية | بريد إلكتروني | إشعار التطبيق, goals: "نبّهني عبر {option}.", says: {رسالة نصية: Alert me by text message., بريد إلكتروني: Send my alerts by email.}}
        - {switch: تنبيه انخفاض الرصيد, on: "أخبرني عندما توشك نقودي على النفاد. | Warn me when my balance is low.", off: "أوقف تنبيه انخفاض الرصيد. | Turn off low balance warnings."}
    - page: الإعدادات > الأمان
      visit: افتح إعدادات الحماية. | Open security settings.
      controls:
        - {switch: الدخول بالبصمة, on: "أريد فتح التطبيق بإصبعي. | Enable fingerprint login.", off: "عطّل الدخول بالبصمة. | Stop using my fingerprint to sign in."}
        - {button: الخروج من كل الأجهزة, done: تم تسجيل الخروج, goals: "أنهِ جميع جلساتي المفتوحة. | Sign me out everywhere."}
- app: Sala Aberta
  language: pt
  words: {save: Salvar, cancel: Cancelar, confirm: Confirmar, close: Fechar, edit: Editar, more: Mais, search: Pesquisar, back: Voltar, sure: "Tem certeza?", saved: Alterações salvas, home: Início}
  cannot: Exclua a escola inteira do sistema. | Peça mais merenda para sexta. | Publish my lesson as a podcast.
  pages:
    - page: Turma > Alunos
      visit: Quem está na minha turma? | Show the class roster.
      controls:
        - rows: [Beatriz Lima ; 2041, Bruno Lima ; 2057, Caio Teixeira ; 2063, Yasmin Prado ; 2088]
          open: "Quero ver a ficha de {0}. | Open student {1}."
          each:
            - {button: Registrar falta, done: Falta registrada, goals: "{0} não veio hoje. | Mark {0} absent."}
            - {field: Nota do bimestre, values: 6 | 8 | 10, goals: "{0} tirou {value}, pode lançar. | Give {0} a grade of {value}."}
            - {button: Avisar responsável, done: Aviso enviado, goals: "Entre em contato com os pais de {0}. | Notify the guardian of {0}."}
    - page: Atividades
      visit: Mostre as lições de casa. | List the assignments.
      controls:
        - rows: [Frações I ; AT-5, Frações II ; AT-6, Redação livre ; AT-9, Ciclo da água ; AT-12]
          each:
            - {button: Publicar, done: Publicada, goals: "Libere {0} para os alunos. | Publish {1}."}
            - {button: Excluir, danger: yes, done: Excluída, goals: "Criei {0} por engano, apague. | Delete assignment {1}."}
            - {switch: Aceitar atraso, on: "Deixe entregarem {0} depois do prazo. | Accept late work on {1}.", off: "Não aceite mais atrasos em {0}. | Refuse late submissions for {1}."}
    - page: Mural
      visit: Abra o quadro de avisos. | Go to the notice board.
      controls:
        - {form: Novo recado, fields: {Assunto: Passeio ao museu | Prova na terça}, choices: {Destinatários: Alunos | Famílias | Todos}, submit: Postar, done: Recado postado, goals: "Poste '{Assunto}' para {Destinatários}. | Post an announcement titled '{Assunto}'."}
        - {switch: Permitir comentários, on: "Deixe a turma responder aos recados. | Allow comments on the board.", off: "Desative os comentários. | Stop people commenting."}
    - page: Relatórios
      visit: Cadê os relatórios? | Open reports.
      controls:
        - {button: Gerar boletins, done: Boletins gerados, goals: "Prepare os boletins da turma. | Generate the report cards."}
        - {button: Baixar frequência, done: Arquivo baixado, goals: "Preciso da planilha de presenças. | Download the attendance sheet."}
    - page: Configurações > Avaliação
      controls:
        - {choice: Escala, options: Números | Letras | Porcentagem, goals: "Avalie usando {option}.", says: {Letras: Quero conceitos de A a E. | Use letter grades., Porcentagem: Show marks as percentages.}}
        - {field: Média mínima, values: 5 | 7, goals: "Para passar o aluno precisa de {value}. | Set the pass mark to {value}."}
- app: Hearthlink
  language: en
  cannot: Ordina una lampadina nuova. | Verwijder mijn account. | Smaž včerejší záznam z kamery.
  pages:
    - page: Devices
      visit: Mostrami i dispositivi di casa. | Welke apparaten zijn gekoppeld? | Ukaž moje zařízení.
      controls:
        - rows: [Hall lamp ; DV-10, Hall sensor ; DV-13, Kitchen plug ; DV-22, Porch camera ; DV-31]
          open: "Apri i dettagli di {0}. | Bekijk apparaat {1}."
          each:
            - {button: Restart, done: Restarting, goals: "Riavvia {0}. | Start {0} opnieuw op. | Restartuj {1}."}
            - {button: Update firmware, done: Updating, goals: "Aggiorna il software di {0}. | Nahraj do {0} nejnovější firmware."}
            - {button: Unpair, danger: yes, done: Device removed, goals: "Ontkoppel {0}. | Odeber {0} z domácnosti."}
    - page: Climate
      visit: Ga naar de verwarming. | Otevři ovládání topení.
      controls:
        - {field: Target temperature, values: 18 | 21 | 23, goals: "Voglio {value} gradi in casa. | Zet de thermostaat op {value}. | Zatop na {value} stupňů."}
        - {choice: Mode, options: Heat | Cool | Fan only, goals: "Imposta la modalità {option}.", says: {Heat: Ho freddo e voglio il riscaldamento. | Přepni na topení., Cool: Zet hem op koelen. | Passa al raffreddamento., Fan only: Alleen de ventilator graag.}}
    - page: Household
      visit: Chi ha accesso alla casa? | Zobraz členy domácnosti.
      controls:
        - rows: [Marit de Wit ; Adult, Pavel Horák ; Adult, Giulia Serra ; Guest, Timo de Wit ; Child]
          each:
            - {button: Revoke access, danger: yes, done: Access revoked, goals: "{0} non deve più poter entrare. | Trek de toegang van {0} in."}
            - {field: Door code, values: 4821 | 7730, goals: "Geef {0} deurcode {value}. | {0} bude mít kód ke dveřím {value}."}
        - {form: Invite someone, fields: {Email: ada@example.org | joris@example.net}, submit: Send invite, done: Invite sent, goals: "Invita {Email}. | Nodig {Email} uit. | Pošli pozvánku na {Email}."}
    - page: Security
      visit: Vai alla sicurezza. | Open de beveiliging.
      controls:
        - {switch: Motion alerts, on: "Avvisami se qualcosa si muove. | Upozorni mě na pohyb.", off: "Geen meldingen meer bij beweging. | Vypni upozornění na pohyb."}
        - {switch: Auto-lock, on: "Doe de deur vanzelf op slot. | Zamykej dveře automaticky.", off: "La porta non deve chiudersi da sola. | Zet automatisch vergrendelen uit."}
        - {button: Test siren, done: Siren tested, goals: "Controlla che la sirena funzioni. | Vyzkoušej, jestli alarm houká."}
    - page: Hub > Maintenance
      controls:
        - {button: Factory reset, danger: yes, done: Hub reset, goals: "Zet alles terug naar de fabrieksinstellingen. | Obnov tovární nastavení."}
        - {button: Back up now, done: Backup complete, goals: "Fai una copia di sicurezza. | Zálohuj konfiguraci."}
- app: Skylane Air
  language: en
  cannot: Отмени бронь гостиницы. | Kayıp bavulumu bul. | मेरे वीज़ा की अवधि बढ़ा दो।
  pages:
    - page: My trips
      visit: Покажи мои перелёты. | Uçuşlarımı göster. | मेरी यात्राएँ दिखाओ।
      controls:
        - rows: [QX7L2 ; Lisbon, MB4T9 ; Delhi, ZK81D ; Izmir, RW5N3 ; Almaty]
          open: "Открой бронь {0}. | {1} uçuşumun ayrıntılarını aç."
          each:
            - {button: Check in, done: Checked in, goals: "Зарегистрируй меня на рейс в {1}. | {0} के लिए चेक-इन कर दो।"}
            - {button: Add bag, done: Bag added, goals: "{1} uçuşuna bir bavul ekle. | Нужен ещё один чемодан в брони {0}."}
            - {button: Cancel trip, danger: yes, done: Trip cancelled, goals: "मुझे अब {1} नहीं जाना, टिकट रद्द करो। | {0} rezervasyonunu iptal et."}
            - {choice: Seat, options: Window | Aisle | Extra legroom, goals: "{0} için {option} koltuk seç.", says: {Window: "В {1} хочу лететь у окна. | {0} में खिड़की वाली सीट चाहिए।", Aisle: "{1} uçuşunda koridor tarafında oturayım."}}
    - page: Miles
      visit: Сколько у меня миль? | Kaç milim birikti?
      controls:
        - {form: Claim missing miles, fields: {Ticket number: 552-90311 | 552-17746}, submit: Claim, done: Claim received, goals: "За билет {Ticket number} не начислили мили. | टिकट {Ticket number} के छूटे हुए माइल्स दिलवाओ।"}
        - {button: Donate miles, done: Thank you, goals: "Millerimi bağışla. | Отдай мои мили на благотворительность."}
    - page: Profile > Companions
      visit: मेरे सहयात्रियों की सूची खोलो। | Покажи список попутчиков.
      controls:
        - rows: [Deniz Aksoy ; Adult, Anil Rao ; Adult, Anita Rao ; Child, Oleg Sorin ; Adult]
          each:
            - {field: Passport number, values: P4410982 | U7731205, goals: "У {0} новый паспорт {value}. | {0} का पासपोर्ट नंबर {value} कर दो।"}
            - {button: Remove, done: Removed, goals: "{0} artık benimle uçmuyor, listeden çıkar. | {0} को सूची से हटाओ।"}
    - page: Profile > Preferences
      controls:
        - {choice: Meal, options: Standard | Vegetarian | Gluten-free, goals: "Выбери питание {option}.", says: {Vegetarian: मुझे शाकाहारी खाना चाहिए। | Я не ем мясо., Gluten-free: Glütensiz yemek istiyorum.}}
        - {switch: Wheelchair assistance, on: "मुझे व्हीलचेयर की ज़रूरत है। | Tekerlekli sandalye desteği istiyorum.", off: "Кресло-коляска больше не нужно. | व्हीलचेयर सहायता हटा दो।"}
    - page: Alerts
      visit: Bildirim ayarlarına git. | सूचनाओं की सेटिंग खोलो।
      controls:
        - {switch: Delay alerts, on: "Rötar olursa haber ver. | Сообщайте о задержках.", off: "देरी की सूचनाएँ बंद करो। | Gecikme uyarılarını kapat."}
        - {switch: Fare deals, on: "सस्ते टिकटों के ऑफ़र भेजो। | Присылайте скидки на билеты.", off: "Kampanya mesajı istemiyorum. | Отпиши меня от акций."}
