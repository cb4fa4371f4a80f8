# Model-written sketches of imaginary apps, with model-labelled goals.
- app: Stromhafen
  language: de
  words: {save: Speichern, cancel: Abbrechen, confirm: Bestätigen, close: Schließen, edit: Bearbeiten, more: Mehr, search: Suchen, back: Zurück, sure: "Sind Sie sicher?", saved: Änderungen gespeichert, home: Startseite}
  cannot: Kündige meinen Handyvertrag. | Lösche den Zählerstand vom Mai. | Book an electrician.
  pages:
    - page: Verträge
      visit: Welche Verträge laufen auf mich? | Show my contracts.
      controls:
        - rows: [Ökostrom Fix ; V-77120, Ökostrom Flex ; V-77184, Erdgas Basis ; V-60331, Wärmestrom ; V-81902]
          open: "Zeig mir die Einzelheiten zu {0}. | Open contract {1}."
          each:
            - {button: Kündigen, danger: yes, done: Kündigung eingegangen, goals: "Ich will aus {0} raus. | Vertrag {1} kündigen. | Terminate {0}."}
            - {field: Monatlicher Abschlag, values: 65 | 90 | 120, goals: "Für {0} möchte ich künftig {value} Euro im Monat zahlen. | Set the monthly instalment on {1} to {value}."}
    - page: Rechnungen
      visit: Ich möchte meine Abrechnungen sehen. | Where are my bills?
      controls:
        - rows: [RE-2291 ; Januar, RE-2340 ; Februar, RE-2418 ; März, RE-2577 ; April]
          each:
            - {button: Herunterladen, done: Download gestartet, goals: "Ich brauche die Rechnung vom {1} als PDF. | Download invoice {0}."}
            - {button: Widerspruch einlegen, done: Widerspruch gesendet, goals: "Der Betrag auf {0} stimmt nicht, bitte reklamieren. | Dispute bill {0}."}
    - page: Verbrauch
      visit: Wie viel Strom habe ich verbraucht? | Show my energy usage.
      controls:
        - {form: Zählerstand melden, fields: {Zählernummer: 1EM4402 | 1EM9817, Stand: 18450 | 20731}, submit: Übermitteln, done: Stand erfasst, goals: "Zähler {Zählernummer} zeigt {Stand}, gib das durch. | Submit a reading of {Stand} for meter {Zählernummer}."}
        - {choice: Zeitraum, options: Woche | Monat | Jahr, goals: "Verbrauch pro {option} anzeigen.", says: {Woche: Chart my usage by week., Jahr: I want the yearly consumption view.}}
    - page: Mein Konto > Zahlung
      controls:
        - {choice: Zahlungsart, options: Lastschrift | Überweisung | Kreditkarte, goals: "Ich zahle ab jetzt per {option}.", says: {Lastschrift: Bucht das Geld einfach ab. | Pay by direct debit., Überweisung: Switch me to bank transfer.}}
        - {field: Kontoinhaber, values: Jutta Brehm | Malte Özkan, goals: "Das Bankkonto gehört {value}, trag das ein. | Change the account holder to {value}."}
    - page: Mein Konto > Mitteilungen
      visit: Öffne die Einstellungen für Mitteilungen. | Go to notification settings.
      controls:
        - {switch: Rechnung per Post, on: "Ich hätte die Rechnung gern auf Papier. | Mail me paper bills.", off: "Keine Rechnungen mehr per Post. | Go paperless."}
        - {switch: Ableseerinnerung, on: "Erinnert mich ans Ablesen. | Remind me to read the meter.", off: "Ableseerinnerung ausschalten. | Stop the meter reading reminders."}
        - {switch: Newsletter, on: "Newsletter abonnieren. | Sign me up for the newsletter.", off: "Ich will keine Werbemails mehr. | Unsubscribe from the newsletter."}
        - {button: Passwort zurücksetzen, done: Link gesendet, goals: "Ich habe mein Kennwort vergessen. | Reset my password."}
- app: Mercadillo Sol
  language: es
  words: {save: Guardar, cancel: Cancelar, confirm: Confirmar, close: Cerrar, edit: Editar, more: Más, search: Buscar, back: Volver, sure: "¿Estás seguro?", saved: Cambios guardados, home: Inicio}
  cannot: Elimina la valoración que me dejó Nuria. | Cancela mi suscripción al gimnasio. | Print a shipping label.
  pages:
    - page: Mis anuncios
      visit: Enséñame lo que tengo a la venta. | Show my listings.
      controls:
        - rows: [Bicicleta plegable ; A-301, Bicicleta infantil ; A-318, Mesa de roble ; A-342, Guitarra española ; A-377]
          open: "Abre el anuncio de {0}. | View listing {1}."
          each:
            - {button: Marcar como vendido, done: Vendido, goals: "Ya me han comprado la {0}. | Mark {1} as sold."}
            - {button: Destacar, done: Anuncio destacado, goals: "Dale más visibilidad a la {0}. | Promote listing {1}."}
            - {field: Precio, values: 35 | 80 | 140, goals: "Deja la {0} en {value} euros. | Change the price of {1} to {value}."}
        - {form: Publicar anuncio, fields: {Título: Sofá cama | Patinete, Importe: 50 | 95}, submit: Publicar, done: Anuncio publicado, goals: "Quiero vender un {Título} por {Importe} euros. | Post an ad titled '{Título}' for {Importe}."}
    - page: Buzón
      visit: ¿Me ha escrito alguien? | Open my inbox.
      controls:
        - rows: [Nuria Campos ; Me interesa, Iker Salas ; Te ofrezco veinte, Paloma Rey ; Mañana paso, Iker Solís ; Gracias]
          each:
            - {button: Bloquear, danger: yes, done: Usuario bloqueado, goals: "Que {0} no pueda volver a escribirme. | Block {0}."}
            - {button: Archivar, done: Archivada, goals: "Archiva la conversación con {0}. | Archive my chat with {0}."}
    - page: Monedero
      visit: ¿Cuánto saldo tengo? | Check my wallet.
      controls:
        - {button: Retirar saldo, done: Transferencia en curso, goals: "Pasa mi dinero al banco. | Withdraw my balance."}
        - {button: Descargar movimientos, done: Archivo listo, goals: "Necesito un extracto de mis movimientos. | Download my transactions."}
    - page: Ajustes > Envíos
      controls:
        - {choice: Entrega, options: En mano | A domicilio | Punto de recogida, goals: "Pon la entrega en {option}.", says: {En mano: Prefiero quedar con el comprador. | Hand items over in person., Punto de recogida: Deliver through a pickup point.}}
        - {field: Código postal, values: 28014 | 41003, goals: "Mi código postal ahora es {value}. | Update my postcode to {value}."}
    - page: Ajustes > Cuenta
      visit: Ve a los ajustes de mi cuenta. | Open account settings.
      controls:
        - {switch: Modo vacaciones, on: "Me voy de viaje, pausa mis ventas. | Turn on holiday mode.", off: "Ya he vuelto, quita el modo vacaciones. | I'm back from vacation, resume selling."}
        - {button: Eliminar cuenta, danger: yes, done: Cuenta eliminada, goals: "Quiero darme de baja para siempre. | Delete my account."}
- app: 宿めぐり
  language: ja
  words: {save: 保存, cancel: キャンセル, confirm: 確定, close: 閉じる, edit: 編集, more: その他, search: 検索, back: 戻る, sure: よろしいですか？, saved: 変更を保存しました, home: ホーム}
  cannot: 新幹線の予約を取り消して。 | 投稿した口コミを削除したい。 | Rent a car for the trip.
  pages:
    - page: 予約一覧
      visit: 予約している宿を見せて。 | Show my reservations.
      controls:
        - rows: [松風荘 ; Y-4410, 松月館 ; Y-4482, 海辺ホテル汐見 ; Y-5107, 山の湯かえで ; Y-5233]
          open: "{0}の予約内容を確認したい。 | Open booking {1}."
          each:
            - {button: 予約取消, danger: yes, done: 取り消しました, goals: "{0}には行けなくなりました。 | 予約{1}をキャンセルして。 | Cancel reservation {1}."}
            - {button: 領収書発行, done: 発行しました, goals: "経費精算に{0}の領収書が必要です。 | Get a receipt for {1}."}
            - {choice: 食事, options: 素泊まり | 朝食付き | 二食付き, goals: "{0}を{option}に変更して。", says: {朝食付き: "Add just breakfast to {1}.", 素泊まり: "{0}ではご飯はいりません。 | Make {1} room only, no meals."}}
    - page: お気に入り
      visit: 保存した宿を見たい。 | Open my favourites.
      controls:
        - rows: [星見ロッジ ; 長野, 白浜テラス ; 和歌山, 町家つばき ; 京都, 雪あかり亭 ; 秋田]
          each:
            - {button: リストから外す, done: 外しました, goals: "{0}はもう候補から消して。 | Remove {0} from my favourites."}
            - {switch: 空室通知, on: "{0}に空きが出たら教えて。 | Alert me when {0} has a vacancy.", off: "{1}の宿の空室通知を止めて。 | Stop vacancy alerts for {0}."}
    - page: ポイント・クーポン
      visit: ポイントはいくら貯まってる？ | How many points do I have?
      controls:
        - {form: クーポン登録, fields: {コード: HARU500 | ONSEN10}, submit: 登録する, done: 登録しました, goals: "クーポン{コード}を使えるようにして。 | Redeem coupon {コード}."}
        - {button: マイルに交換, done: 交換しました, goals: "ポイントをマイルに替えたい。 | Convert my points to miles."}
    - page: マイページ > 会員情報
      controls:
        - {field: 電話番号, values: 090-5550-1122 | 080-5550-7781, goals: "携帯が{value}に変わりました。 | Change my phone number to {value}."}
        - {choice: 喫煙の希望, options: 禁煙 | 喫煙 | 指定なし, goals: "部屋の希望を{option}にして。", says: {禁煙: たばこの臭いがしない部屋がいい。 | I prefer non-smoking rooms.}}
        - {button: 退会する, danger: yes, done: 退会しました, goals: "会員をやめたい。 | Close my membership."}
    - page: マイページ > 配信設定
      visit: 配信設定を開いて。 | Go to my email preferences.
      controls:
        - {switch: メールマガジン, on: "メルマガを受け取りたい。 | Subscribe to the newsletter.", off: "宣伝メールはもういらない。 | Stop the newsletter."}
        - {switch: 前日リマインド, on: "宿泊の前の日に知らせて。 | Remind me the day before a stay.", off: "前日リマインドをオフにして。 | No more day-before reminders."}
- app: Поликлиника Рядом
  language: ru
  words: {save: Сохранить, cancel: Отмена, confirm: Подтвердить, close: Закрыть, edit: Изменить, more: Ещё, search: Поиск, back: Назад, sure: "Вы уверены?", saved: Изменения сохранены, home: Главная}
  cannot: Отмени заказ лекарств в аптеке. | Удали мой отзыв о враче. | Renew my insurance policy.
  pages:
    - page: Мои записи
      visit: Когда мне к врачу? | Show my appointments.
      controls:
        - rows: [Терапевт ; Лебедева ; Т-104, Окулист ; Гусейнов ; Т-219, Невролог ; Лебедь ; Т-330, Стоматолог ; Ким ; Т-412]
          open: "Открой талон {2}. | View appointment {2}."
          each:
            - {button: Отменить запись, danger: yes, done: Запись отменена, goals: "Не смогу прийти к доктору {1}. | Cancel appointment {2}."}
            - {button: Подтвердить визит, done: Визит подтверждён, goals: "Сообщи, что по талону {2} я точно приду. | Confirm I'm attending {2}."}
            - {choice: Формат, options: Очно | По видео | По телефону, goals: "Пусть приём {2} пройдёт {option}.", says: {По видео: "Make {2} a video visit.", Очно: "I'll go to {2} in person."}}
        - {form: Вызвать врача на дом, fields: {Адрес: Садовая 12 | Речная 7, Жалобы: температура | кашель}, submit: Вызвать, done: Вызов принят, goals: "У меня {Жалобы}, пусть врач приедет на адрес {Адрес}. | Request a house call at {Адрес}."}
    - page: Медкарта > Анализы
      visit: Готовы ли мои анализы? | Show my lab results.
      controls:
        - rows: [Ферритин ; 88120, Глюкоза ; 88147, Витамин D ; 88305, Холестерин ; 88411]
          each:
            - {button: Скачать, done: Файл загружен, goals: "Сохрани результат «{0}» на компьютер. | Download result {1}."}
            - {button: Отправить врачу, done: Отправлено, goals: "Пусть доктор посмотрит анализ «{0}». | Send test {1} to my doctor."}
    - page: Медкарта > Справки
      visit: Перейди к справкам. | Open my medical certificates.
      controls:
        - {button: Справка для налогового вычета, done: Справка заказана, goals: "Хочу вернуть налог за лечение, нужен документ. | Order the tax deduction certificate."}
        - {button: Выписка о прививках, done: Выписка готова, goals: "Нужно подтверждение вакцинации. | Get my vaccination record."}
    - page: Профиль
      controls:
        - {field: Номер полиса, values: 7700 4418 | 5021 9930, goals: "Впиши новый полис {value}. | Set my policy number to {value}."}
        - {field: Аллергии, values: пенициллин | арахис, goals: "Укажи, что я не переношу {value}. | List '{value}' as my allergy."}
    - page: Уведомления
      controls:
        - {switch: СМС о приёме, on: "Напоминайте о приёме по СМС. | Text me before appointments.", off: "Хватит слать эсэмэски. | Turn off appointment texts."}
        - {switch: Результаты на почту, on: "Присылайте анализы на имейл. | Email me my results.", off: "Отключи отправку результатов на почту. | Stop emailing my results."}
- app: Crewsheet
  language: en
  cannot: Genehmige das Budget für nächstes Jahr. | Supprime mon bulletin de paie de mars. | Reserva una sala de reuniones.
  pages:
    - page: Approvals > Time off
      visit: Wer hat Urlaub beantragt? | Montre-moi les demandes de congé.
      controls:
        - rows: [Priya Nair ; LV-210, Owen Marsh ; LV-214, Owen March ; LV-219, Keiko Abe ; LV-225]
          open: "Öffne den Antrag {1}. | Abre la solicitud de {0}."
          each:
            - {button: Approve, done: Approved, goals: "Genehmige den Urlaub von {0}. | Accorde ses congés à {0}. | Aprueba la solicitud {1}."}
            - {button: Decline, danger: yes, done: Declined, goals: "{0} kann leider nicht freinehmen. | Refuse la demande {1}. | Deniega las vacaciones de {0}."}
    - page: People
      visit: Affiche la liste des salariés. | Quiero ver la plantilla.
      controls:
        - rows: [Luca Ferri ; E-031, Amara Diop ; E-044, Sven Holt ; E-058, Mei Tanaka ; E-062]
          each:
            - {choice: Department, options: Sales | Finance | Warehouse, goals: "Versetze {0} nach {option}.", says: {Sales: "{0} wechselt in den Vertrieb. | Pasa a {0} a ventas.", Warehouse: "{0} travaille désormais à l'entrepôt."}}
            - {button: Resend invite, done: Invite sent, goals: "Schick {0} die Einladung noch mal. | {0} n'a pas reçu son invitation."}
            - {button: Deactivate, danger: yes, done: Deactivated, goals: "{0} ya no trabaja aquí, quítale el acceso. | Désactive le compte {1}."}
        - {form: Add employee, fields: {Full name: Nora Weiss | Hugo Blanc, Job title: Buyer | Driver}, submit: Add, done: Employee added, goals: "Lege {Full name} als {Job title} an. | Da de alta a {Full name}."}
    - page: Payroll
      visit: Geh zur Lohnabrechnung. | Abre las nóminas.
      controls:
        - {button: Run payroll, done: Payroll started, goals: "Zahl die Gehälter aus. | Lance la paie du mois."}
        - {button: Export payslips, done: Export ready, goals: "Exporta los recibos de nómina. | Il me faut tous les bulletins de salaire dans un fichier."}
        - {choice: Pay frequency, options: Weekly | Monthly, goals: "Cambia la frecuencia de pago a {option}.", says: {Weekly: Wir zahlen ab jetzt wöchentlich., Monthly: Paie les salariés une fois par mois.}}
    - page: Settings > Attendance
      controls:
        - {switch: Track overtime, on: "Überstunden sollen erfasst werden. | Registra las horas extra.", off: "Arrête de compter les heures supplémentaires. | Keine Überstunden mehr zählen."}
        - {field: Lunch break (minutes), values: 30 | 45, goals: "Die Mittagspause dauert {value} Minuten. | Mets la pause déjeuner à {value} minutes."}
    - page: Settings > Security
      visit: Ouvre les paramètres de sécurité. | Zeig die Sicherheitseinstellungen.
      controls:
        - {switch: Require two-step sign-in, on: "Exige la verificación en dos pasos. | Rends la double authentification obligatoire.", off: "Das Passwort allein soll zum Anmelden reichen. | Desactiva el doble factor."}
- app: Tunefold
  language: en
  cannot: 删除我的评论。 | 콘서트 티켓을 취소해 줘. | 歌詞を印刷して。
  pages:
    - page: Library > Playlists
      visit: 看看我的歌单。 | 내 재생목록 보여 줘.
      controls:
        - rows: [Morning Run ; 24 songs, Morning Calm ; 31 songs, Road Trip ; 58 songs, Deep Focus ; 40 songs]
          open: "打开歌单{0}。 | {0}の中身を見せて。"
          each:
            - {button: Download, done: Downloaded, goals: "我想离线听{0}。 | {0} 다운로드해 줘."}
            - {button: Delete, danger: yes, done: Playlist deleted, goals: "把{0}删掉。 | {0}はもういらないので消して。"}
            - {switch: Public, on: "{0}を誰でも見られるようにして。 | {0} 공개로 바꿔 줘.", off: "把{0}设为仅自己可见。 | {0}を非公開にして。"}
        - {form: New playlist, fields: {Name: Rainy Day | Late Shift}, submit: Create, done: Playlist created, goals: "新建一个叫{Name}的歌单。 | {Name} 재생목록을 만들어 줘."}
    - page: Library > Artists
      visit: アーティスト一覧を開いて。 | 显示歌手列表。
      controls:
        - rows: [Velvet Pines ; Folk, Nova Kite ; Pop, Low Harbor ; Jazz, Iron Moth ; Metal]
          each:
            - {button: Follow, done: Following, goals: "关注{0}。 | {0} 팔로우해 줘."}
            - {button: Don't play, done: Artist hidden, goals: "{0}の曲は二度と流さないで。 | {0} 노래는 듣기 싫어."}
    - page: Settings > Playback
      visit: 재생 설정 열어 줘. | 再生の設定を見たい。
      controls:
        - {choice: Audio quality, options: Low | Normal | Lossless, goals: "音質を{option}にして。", says: {Low: 음질을 낮게 해 줘. | 把音质调低。, Lossless: 我要听无损音质。}}
        - {switch: Autoplay, on: "播完后自动接着放。 | 자동 재생 켜 줘.", off: "自動再生を止めて。 | 关闭自动播放。"}
        - {field: Crossfade seconds, values: 3 | 8, goals: "クロスフェードを{value}秒に。 | 淡入淡出设为{value}秒。"}
    - page: Settings > Storage
      controls:
        - {button: Clear cache, done: Cache cleared, goals: "清理一下缓存。 | 임시 파일 좀 비워 줘."}
        - {switch: Download on Wi-Fi only, on: "下载时别用手机流量。 | Wi-Fiのときだけダウンロードして。", off: "모바일 데이터로도 다운로드하게 해 줘. | 允许用流量下载。"}
    - page: Subscription
      visit: 我现在是什么套餐？ | 구독 정보 보여 줘.
      controls:
        - {button: Cancel Premium, danger: yes, done: Premium cancelled, goals: "有料プランを解約したい。 | 프리미엄 해지해 줘."}
