# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Rail Azur
  language: fr
  words: {save: Valider, cancel: Annuler, confirm: Oui, close: Fermer, edit: Modifier, more: Autres actions, search: Recherche, back: Précédent, sure: "Voulez-vous continuer ?", saved: C'est enregistré, home: Accueil}
  cannot: Annule ma chambre d'hôtel à Lyon. | Commande un taxi à l'arrivée. | Delete my travel history.
  pages:
    - page: Mes billets
      visit: Quels sont mes prochains voyages ? | Show my tickets.
      controls:
        - rows: [Lyon ; KJ4PT, Lille ; MZ82A, Bordeaux ; QD7RN, Rennes ; XB39F]
          open: "Détaille mon trajet pour {0}. | Open booking {1}."
          each:
            - {button: Annuler le billet, danger: yes, done: Billet annulé, goals: "Finalement je ne pars plus à {0}. | Annule {1}. | Cancel my trip to {0}."}
            - {button: Justificatif, done: Justificatif envoyé, goals: "Mon employeur veut une preuve d'achat pour {0}. | Get proof of purchase for {1}."}
            - {choice: Place, options: Fenêtre | Couloir | À l'étage, goals: "Pour {0}, choisis une place {option}.", says: {Fenêtre: "Je veux voir le paysage en allant à {0}. | Give me a window seat to {0}.", Couloir: "Aisle seat on {1}, please."}}
    - page: Alertes trafic
      visit: Y a-t-il des perturbations ? | Check for service disruptions.
      controls:
        - rows: [Ligne Littoral ; L2, Ligne Vallée ; L5, Ligne Vignoble ; L8, Navette Aéroport ; N1]
          each:
            - {switch: Retards, on: "Préviens-moi si la {0} n'est pas à l'heure. | Alert me to delays on {1}.", off: "Coupe les alertes de retard sur {1}. | Stop delay alerts for {1}."}
            - {switch: Travaux, on: "Signale-moi les chantiers sur la {0}. | Tell me about engineering works on {1}.", off: "Plus d'alertes travaux pour {1}. | Mute works notices for {1}."}
    - page: Aide
      visit: J'ai besoin d'assistance. | Go to help.
      controls:
        - {form: Déclarer un objet perdu, fields: {Objet: parapluie | ordinateur, Numéro de train: 6412 | 8870}, submit: Envoyer, done: Déclaration reçue, goals: "J'ai oublié mon {Objet} dans le train {Numéro de train}. | Report '{Objet}' lost on train {Numéro de train}."}
        - {button: Être rappelé, done: Un conseiller vous appelle, goals: "Qu'un conseiller me téléphone. | Request a call back."}
    - page: Compte > Voyageur
      controls:
        - {choice: Carte de réduction, options: Aucune | Jeune | Senior, goals: "Indique {option} comme carte de réduction.", says: {Jeune: I have the youth railcard., Aucune: I no longer have any discount card.}}
        - {field: Gare favorite, values: Valence | Angers, goals: "Je pars presque toujours de {value}. | Make {value} my home station."}
        - {switch: Je voyage avec un vélo, on: "J'emporte ma bicyclette. | I travel with a bike.", off: "Je ne prends plus mon vélo. | I'm leaving the bike at home from now on."}
    - page: Compte > Paiement
      visit: Montre mes moyens de paiement. | Open payment methods.
      controls:
        - {button: Supprimer la carte, danger: yes, done: Carte supprimée, goals: "Oublie ma carte bancaire. | Remove my saved card."}
- app: らくらく勤怠
  language: ja
  words: {save: 更新, cancel: やめる, confirm: はい, close: 閉じる, edit: 変更, more: メニュー, search: 絞り込み, back: 前へ, sure: 実行しますか？, saved: 更新しました, home: トップ}
  cannot: 会議室の予約を取り消して。 | 給料を上げて。 | Approve the new office lease.
  pages:
    - page: 打刻
      visit: タイムカードを開いて。 | Open the time clock.
      controls:
        - {button: 出勤, done: 出勤しました, goals: "今から仕事を始めます。 | Clock me in."}
        - {button: 退勤, done: 退勤しました, goals: "今日はもう上がります。 | Clock me out."}
        - {choice: 勤務場所, options: 本社 | 在宅 | 出張, goals: "勤務場所を{option}にして。", says: {在宅: 今日はリモートワークです。 | I'm working from home today., 出張: I'm on a business trip.}}
    - page: ワークフロー > 承認待ち
      visit: 部下からの申請は来てる？ | What is waiting for my approval?
      controls:
        - rows: [佐藤美咲 ; W-301 ; 残業, 佐野健太 ; W-305 ; 有給, 高橋蓮 ; W-312 ; 休日出勤, 井上葵 ; W-320 ; 早退]
          open: "{0}さんの申請内容を見せて。 | Open request {1}."
          each:
            - {button: 承認, done: 承認しました, goals: "{0}さんの{2}はOKです。 | Approve {1}."}
            - {button: 差し戻し, done: 差し戻しました, goals: "{1}は不備があるので書き直してもらって。 | Send {1} back for corrections."}
            - {button: 却下, danger: yes, done: 却下しました, goals: "{0}さんの{2}は認められません。 | Reject {1}."}
    - page: ワークフロー > 休暇
      visit: 有給はあと何日残ってる？ | Show my leave balance.
      controls:
        - {form: 休暇を申請, fields: {日付: 5月2日 | 8月14日, 理由: 通院 | 帰省}, submit: 申請する, done: 申請しました, goals: "{理由}のため{日付}に休みたいです。 | Request {日付} off."}
    - page: 給与明細
      visit: お給料の明細を確認したい。 | Show my payslips.
      controls:
        - rows: [4月分 ; PS-04, 5月分 ; PS-05, 6月分 ; PS-06, 夏季賞与 ; PS-B1]
          each:
            - {button: PDF出力, done: 出力しました, goals: "{0}の明細をファイルで保存して。 | Export {1} as a PDF."}
            - {button: 問い合わせ, done: 人事に送信しました, goals: "{0}の金額がおかしいので人事に聞いて。 | Ask HR about {1}."}
    - page: 個人設定
      controls:
        - {field: 最寄り駅, values: 中野 | 武蔵小杉, goals: "引っ越して{value}から通うことになりました。 | Set my nearest station to {value}."}
        - {switch: 打刻忘れ通知, on: "押し忘れたら知らせて。 | Warn me if I forget to clock in.", off: "打刻忘れの通知は不要です。 | Turn off missed punch alerts."}
- app: Кинополка
  language: ru
  words: {save: Применить, cancel: Отменить, confirm: Да, close: Закрыть, edit: Редактировать, more: Действия, search: Найти, back: Назад, sure: "Продолжить?", saved: Сохранено, home: Главная}
  cannot: Купи два билета в кинотеатр. | Удали мою рецензию. | Cancel my internet contract.
  pages:
    - page: Моё > Буду смотреть
      visit: Что я откладывал на потом? | Show my watchlist.
      controls:
        - rows: [Северный ветер ; 2019, Северный маяк ; 2022, Дом у моря ; 2016, Третья смена ; 2024]
          open: "Расскажи подробнее о фильме «{0}». | Open the film from {1}."
          each:
            - {button: Скачать, done: Загружено, goals: "Хочу посмотреть «{0}» в самолёте без интернета. | Download {0}."}
            - {button: Просмотрено, done: Отмечено, goals: "«{0}» я уже видел. | Mark {0} as watched."}
            - {choice: Оценка, options: Плохо | Нормально | Отлично, goals: "Поставь фильму «{0}» оценку {option}.", says: {Отлично: "Rate {0} as excellent.", Плохо: "Give {0} a bad rating."}}
    - page: Аккаунт > Устройства
      visit: Где выполнен вход в мой аккаунт? | List my devices.
      controls:
        - rows: [Телевизор ; Казань, Планшет ; Пермь, Ноутбук ; Тверь, Приставка ; Омск]
          each:
            - {button: Отвязать, danger: yes, done: Устройство отвязано, goals: "Я продал {0}, выйди там из аккаунта. | Unlink the device in {1}."}
            - {field: Название, values: Дача | Детская, goals: "Переименуй {0} в «{value}». | Rename {0} to {value}."}
    - page: Аккаунт > Подписка
      visit: До какого числа оплачена подписка? | Show my subscription.
      controls:
        - {switch: Автопродление, on: "Пусть подписка продлевается сама. | Turn on auto-renewal.", off: "Больше не списывайте с меня деньги. | Don't renew my subscription."}
        - {form: Ввести промокод, fields: {Промокод: KINO30 | ZIMA7}, submit: Активировать, done: Промокод принят, goals: "Мне подарили код {Промокод}, примени его. | Redeem the code {Промокод}."}
    - page: Настройки > Плеер
      controls:
        - {choice: Субтитры, options: Выключены | Русские | Английские, goals: "Пусть субтитры будут {option}.", says: {Английские: Show English subtitles., Выключены: Убери текст внизу экрана. | No subtitles please.}}
        - {switch: Пропускать заставки, on: "Перематывай вступление сериалов. | Skip intros.", off: "Не пропускай заставки. | Let the opening credits play."}
    - page: Настройки > Родительский контроль
      visit: Открой ограничения для детей. | Open parental controls.
      controls:
        - {field: ПИН-код, values: 2580 | 9147, goals: "Закрой взрослые фильмы кодом {value}. | Set the PIN to {value}."}
        - {button: Очистить историю просмотров, danger: yes, done: История очищена, goals: "Сотри всё, что я смотрел. | Clear my viewing history."}
- app: 青禾校园
  language: zh
  words: {save: 保存, cancel: 取消, confirm: 确认, close: 关闭, edit: 修改, more: 更多操作, search: 查询, back: 返回, sure: 是否确认？, saved: 保存成功, home: 主页}
  cannot: 把我的高数成绩改成满分。 | 退掉回家的火车票。 | Cancel my gym card.
  pages:
    - page: 教务 > 选课
      visit: 这学期有哪些课可以上？ | Show the course catalogue.
      controls:
        - rows: [线性代数 ; MA102 ; 周老师, 抽象代数 ; MA305 ; 吴老师, 中国美术史 ; AR110 ; 林老师, 数据结构 ; CS201 ; 郑老师]
          open: "看看{0}的课程介绍。 | Open course {1}."
          each:
            - {button: 选修, done: 选课成功, goals: "我想上{2}的课。 | 帮我选{0}。 | Enrol me in {1}."}
            - {button: 退课, danger: yes, done: 已退课, goals: "{0}太难了，我不上了。 | Drop {1}."}
    - page: 教务 > 成绩
      visit: 我期末考了多少分？ | Show my grades.
      controls:
        - {button: 打印成绩单, done: 已生成, goals: "申请留学要一份成绩单。 | Print my transcript."}
        - {button: 申请复核, done: 已提交, goals: "分数好像算错了，请老师再查一遍。 | Request a grade review."}
    - page: 一卡通
      visit: 饭卡里还有多少钱？ | Check my campus card balance.
      controls:
        - {button: 挂失, danger: yes, done: 已挂失, goals: "我的校园卡丢了。 | Report my card lost."}
        - {field: 单日限额, values: 60 | 150, goals: "每天最多只能刷{value}元。 | Cap daily spending at {value}."}
        - {switch: 自动充值, on: "余额不够时自己补上。 | Top up my card automatically.", off: "关闭自动充值。 | Stop automatic top-ups."}
    - page: 生活 > 宿舍
      controls:
        - {form: 报修, fields: {房间号: 3-412 | 7-105, 故障: 空调不制冷 | 水龙头漏水}, submit: 提交, done: 报修成功, goals: "{房间号}{故障}，找人来修。 | Report '{故障}' in room {房间号}."}
        - {choice: 床位偏好, options: 上铺 | 下铺 | 不限, goals: "我想睡的床位选{option}。", says: {下铺: 我不想爬梯子上床。 | I'd like a bottom bunk., 上铺: Put me down for a top bunk.}}
    - page: 生活 > 社团
      visit: 学校有什么社团？ | Browse the student clubs.
      controls:
        - rows: [摄影社 ; C-01, 话剧社 ; C-04, 羽毛球协会 ; C-09, 天文社 ; C-13]
          each:
            - {button: 申请加入, done: 已申请, goals: "我想成为{0}的一员。 | Join club {1}."}
            - {switch: 活动提醒, on: "{0}有活动就通知我。 | Notify me of events from {1}.", off: "别再推送{0}的活动了。 | Mute event reminders from {1}."}
- app: Fleetwren
  language: en
  cannot: Verkoop de oudste bestelwagen. | Cancele o seguro do escritório. | Zaplať pokutu za rychlost.
  pages:
    - page: Vehicles
      visit: Laat het wagenpark zien. | Quais veículos nós temos? | Ukaž seznam aut.
      controls:
        - rows: [VAN-12 ; Utrecht, VAN-21 ; Brno, TRK-04 ; Porto, CAR-33 ; Gent]
          open: "Toon de gegevens van {0}. | Otevři vozidlo {0}."
          each:
            - {button: Book service, done: Service booked, goals: "{0} moet naar de garage. | Agende a revisão do {0}. | Objednej {0} do servisu."}
            - {field: Odometer, values: 84200 | 131050, goals: "{0} má najeto {value} km. | De kilometerstand van {0} is {value}."}
            - {button: Retire, danger: yes, done: Vehicle retired, goals: "Tire o {0} de circulação de vez. | Vyřaď {0} z provozu."}
    - page: Drivers
      visit: Mostre os motoristas. | Wie rijden er voor ons?
      controls:
        - rows: [Joost Bakker ; D-7, Tereza Nová ; D-11, Nuno Reis ; D-16, Nuno Reys ; D-19]
          each:
            - {choice: Shift, options: Morning | Afternoon | Night, goals: "Zet {0} op dienst {option}.", says: {Night: "{0} passa a trabalhar à noite. | {0} bude jezdit noční.", Morning: "{0} rijdt voortaan 's ochtends."}}
            - {button: Block fuel card, danger: yes, done: Card blocked, goals: "{0} is de tankpas kwijt, blokkeer hem. | Bloqueie o cartão de combustível de {0}."}
    - page: Dispatch
      visit: Otevři plán rozvozů. | Quero ver as entregas de hoje.
      controls:
        - {button: Optimise routes, done: Routes updated, goals: "Bereken de kortste ritten. | Najdi lepší trasy."}
        - {switch: Avoid tolls, on: "Fuja dos pedágios. | Vyhýbej se placeným úsekům.", off: "Tolwegen mogen weer. | Pode usar estradas com pedágio."}
        - {form: Add stop, fields: {Address: Dijkstraat 4 | Rua Nova 18, Contact: Els | Marek}, submit: Add, done: Stop added, goals: "Přidej zastávku {Address}, kontakt {Contact}. | Inclua uma parada em {Address}."}
    - page: Settings > Alerts
      controls:
        - {field: Speed threshold, values: 100 | 130, goals: "Waarschuw me boven de {value} km/u. | Avise se alguém passar de {value} km/h."}
        - {switch: Low fuel, on: "Dej vědět, když dochází nafta. | Meld het als de tank bijna leeg is.", off: "Desligue o aviso de pouco combustível. | Nehlas mi nízký stav paliva."}
    - page: Reports
      visit: Ga naar de rapporten. | Zobraz přehledy.
      controls:
        - {button: Export trip log, done: Export ready, goals: "Stáhni knihu jízd. | Exporteer de rittenregistratie."}
- app: Chatterly
  language: en
  cannot: मेरी पुरानी पोस्ट का अनुवाद करो। | احذف صورة نشرها صديقي. | Lösche meinen Kalendereintrag.
  pages:
    - page: Friends > Requests
      visit: मुझे किसने दोस्ती का अनुरोध भेजा है? | اعرض طلبات الصداقة.
      controls:
        - rows: [Rhea Kapoor ; 4 mutual, Omar Said ; 1 mutual, Omar Saad ; 9 mutual, Lotte Kern ; 2 mutual]
          open: "Zeig mir das Profil von {0}. | افتح ملف {0}."
          each:
            - {button: Accept, done: You are now friends, goals: "{0} का अनुरोध स्वीकार करो। | اقبل صداقة {0}. | Nimm die Anfrage von {0} an."}
            - {button: Ignore, done: Request ignored, goals: "تجاهل طلب {0}. | {0} के अनुरोध को अनदेखा करो।"}
            - {button: Block, danger: yes, done: Blocked, goals: "{0} belästigt mich, sperr die Person. | احظر {0}."}
    - page: Groups
      visit: In welchen Gruppen bin ich? | मेरे समूह दिखाओ।
      controls:
        - rows: [City Cyclists ; 840 members, Balcony Gardens ; 212 members, Chess Night ; 36 members, Class of 09 ; 71 members]
          each:
            - {button: Leave, danger: yes, done: You left the group, goals: "أريد مغادرة {0}. | Ich will bei {0} austreten."}
            - {switch: Mute, on: "{0} की सूचनाएँ शांत कर दो। | Schalte {0} stumm.", off: "ألغِ كتم {0}. | Von {0} will ich wieder etwas hören."}
        - {form: Create group, fields: {Group name: Book Swap | Sunday Hikes}, submit: Create, done: Group created, goals: "{Group name} नाम से नया समूह बनाओ। | أنشئ مجموعة اسمها {Group name}."}
    - page: Profile
      visit: افتح صفحتي الشخصية. | मेरी प्रोफ़ाइल पर जाओ।
      controls:
        - {field: Current city, values: Pune | Amman | Leipzig, goals: "मैं अब {value} में रहता हूँ। | Ich bin nach {value} gezogen. | غيّر مدينتي إلى {value}."}
    - page: Settings > Privacy
      controls:
        - {choice: Who can message me, options: Everyone | Friends | Nobody, goals: "Nachrichten erlauben für {option}.", says: {Friends: सिर्फ़ दोस्त ही मुझे संदेश भेज सकें। | الأصدقاء فقط يمكنهم مراسلتي., Nobody: Niemand soll mir schreiben können.}}
        - {switch: Show when I'm online, on: "أظهر أنني متصل. | Andere dürfen sehen, dass ich online bin.", off: "किसी को पता न चले कि मैं ऑनलाइन हूँ। | أخفِ حالة اتصالي."}
        - {switch: Read receipts, on: "Lesebestätigungen einschalten. | فعّل إشعارات القراءة.", off: "Keiner soll sehen, ob ich Nachrichten gelesen habe. | संदेश पढ़ने की पुष्टि बंद करो।"}
    - page: Settings > Your data
      controls:
        - {button: Download archive, done: Archive requested, goals: "أريد نسخة من كل بياناتي. | मेरा सारा डेटा डाउनलोड करो।"}
        - {button: Delete account, danger: yes, done: Account deleted, goals: "मेरा खाता हमेशा के लिए मिटा दो। | Lösch mein Konto endgültig."}
