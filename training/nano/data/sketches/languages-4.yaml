# Model-written sketches of imaginary apps, with model-labelled goals.
- app: किसान साथी
  language: hi
  words: {save: सहेजें, cancel: रद्द करें, confirm: पुष्टि करें, close: बंद करें, edit: बदलें, more: और, search: खोजें, back: वापस, sure: "क्या आप निश्चित हैं?", saved: बदलाव सहेजे गए, home: मुख्य पृष्ठ}
  cannot: मेरा बिजली का बिल भर दो। | मेरा बैंक खाता बंद करो। | Sell my tractor.
  pages:
    - page: मंडी > मेरी फसलें
      visit: मैंने क्या-क्या बेचने के लिए रखा है? | Show my crops for sale.
      controls:
        - rows: [गेहूँ ; L-101, सरसों ; L-108, चना ; L-115, बासमती धान ; L-122]
          open: "{0} का ब्योरा दिखाओ। | Open lot {1}."
          each:
            - {field: भाव प्रति क्विंटल, values: 2400 | 5150, goals: "{0} का दाम {value} रुपये कर दो। | Price lot {1} at {value}."}
            - {button: बोली स्वीकारें, done: सौदा पक्का हुआ, goals: "{0} पर मिला प्रस्ताव मुझे मंज़ूर है। | Accept the bid on {1}."}
            - {button: सूची से हटाएँ, danger: yes, done: हटाया गया, goals: "अब {0} नहीं बेचना है। | Withdraw lot {1}."}
    - page: दुकान > ऑर्डर
      visit: मेरा मँगाया हुआ सामान दिखाओ। | Show my orders.
      controls:
        - rows: [यूरिया ; OD-771, जैविक खाद ; OD-784, मक्का बीज ; OD-790, स्प्रे पंप ; OD-803]
          each:
            - {button: फिर से मँगाएँ, done: ऑर्डर हो गया, goals: "{0} खत्म हो गया, और भेज दो। | Reorder {1}."}
            - {button: वापसी करें, done: वापसी दर्ज हुई, goals: "{0} खराब निकला, लौटाना है। | Return order {1}."}
    - page: सलाह
      visit: खेती की सलाह वाला पन्ना खोलो। | Go to farming advice.
      controls:
        - {form: मिट्टी जाँच बुक करें, fields: {गाँव: रामपुर | देवगढ़, खेत संख्या: 42 | 117}, submit: बुक करें, done: जाँच बुक हुई, goals: "{गाँव} में खेत {खेत संख्या} की मिट्टी जँचवानी है। | Book a soil test for plot {खेत संख्या} in {गाँव}."}
        - {button: विशेषज्ञ से कॉल माँगें, done: अनुरोध भेजा गया, goals: "किसी जानकार से फ़ोन पर बात कराओ। | Have an expert call me."}
    - page: सेटिंग > सूचनाएँ
      controls:
        - {switch: मौसम चेतावनी, on: "आँधी या बारिश से पहले बता देना। | Turn on weather warnings.", off: "मौसम की चेतावनी बंद करो। | Stop the weather alerts."}
        - {switch: रोज़ के मंडी भाव, on: "हर दिन बाज़ार के दाम भेजो। | Send me daily market prices.", off: "रोज़ भाव मत भेजो। | No more daily price updates."}
    - page: सेटिंग > प्रोफ़ाइल
      visit: मेरी प्रोफ़ाइल खोलो। | Open my profile.
      controls:
        - {choice: सिंचाई का साधन, options: नहर | कुआँ | बारिश, goals: "सिंचाई का साधन {option} लिखो।", says: {नहर: My fields are watered by canal., कुआँ: Set my irrigation source to a well.}}
        - {field: मोबाइल नंबर, values: 98555 01234 | 70555 88210, goals: "मेरा नया नंबर {value} है। | Change my mobile number to {value}."}
- app: Komşu Yönetim
  language: tr
  words: {save: Kaydet, cancel: Vazgeç, confirm: Onayla, close: Kapat, edit: Düzenle, more: Diğer, search: Ara, back: Geri, sure: "Emin misiniz?", saved: Değişiklikler kaydedildi, home: Ana sayfa}
  cannot: Dairemi satışa çıkar. | Geçen yılın toplantı tutanağını sil. | Cancel the building's insurance.
  pages:
    - page: Finans > Aidatlar
      visit: Kimler aidatını ödemedi? | Show the monthly dues.
      controls:
        - rows: [Elif Yıldız ; A-3, Emre Yıldırım ; A-7, Selin Koç ; B-2, Burak Taş ; B-9]
          open: "{0} için hesap dökümünü aç. | Open the account of flat {1}."
          each:
            - {button: Tahsil edildi, done: Ödeme işlendi, goals: "{0} parasını elden verdi. | Record that {0} has paid."}
            - {button: Hatırlatma gönder, done: Hatırlatıldı, goals: "{1} dairesine borcunu hatırlat. | Send {0} a reminder."}
            - {button: Borcu sil, danger: yes, done: Borç silindi, goals: "{0} bu ay ödemesin, affedelim. | Write off the debt of {1}."}
    - page: Arızalar
      visit: Binada neler bozuk? | List the repair requests.
      controls:
        - rows: [Asansör ; AR-18, Otopark kapısı ; AR-21, Kazan ; AR-25, Merdiven lambası ; AR-29]
          each:
            - {button: Usta çağır, done: Usta yönlendirildi, goals: "{0} için tamirci gelsin. | Call a technician for {1}."}
            - {choice: Durum, options: Bekliyor | İşlemde | Tamamlandı, goals: "{1} durumunu {option} yap.", says: {Tamamlandı: "{0} onarıldı. | Mark {1} as completed.", İşlemde: "Work on {1} is in progress."}}
    - page: Duyurular
      visit: İlan panosuna git. | Open the announcements.
      controls:
        - {form: Yeni duyuru, fields: {Başlık: Su kesintisi | Genel kurul, Tarih: 12 Mart | 4 Nisan}, submit: Yayınla, done: Duyuru yayınlandı, goals: "Sakinlere {Tarih} günü {Başlık} olacağını bildir. | Post a notice titled '{Başlık}'."}
    - page: Finans > Raporlar
      controls:
        - {button: Gelir-gider tablosunu indir, done: İndirildi, goals: "Ne kazanıp ne harcadığımızın dökümü lazım. | Download the income and expense report."}
    - page: Ayarlar
      visit: Site ayarlarını göster. | Go to settings.
      controls:
        - {field: Son ödeme günü, values: 5 | 15, goals: "Aidat en geç ayın {value}. günü yatsın. | Make dues payable by day {value}."}
        - {switch: Kartla ödeme, on: "Sakinler kredi kartı kullanabilsin. | Accept card payments.", off: "Kartla ödemeyi kapat. | Stop taking cards."}
        - {switch: Gecikme faizi, on: "Geç ödeyenlere faiz işlet. | Charge interest on late dues.", off: "Gecikme faizini kaldır. | No more late interest."}
- app: Werkplan
  language: de
  words: {save: Übernehmen, cancel: Verwerfen, confirm: Ja, close: Schließen, edit: Ändern, more: Weitere Aktionen, search: Suche, back: Zurück, sure: "Wirklich fortfahren?", saved: Gespeichert, home: Übersicht}
  cannot: Lösche meinen Kommentar von gestern. | Buche mir einen Zug nach Köln. | Archive my email inbox.
  pages:
    - page: Projekt > Aufgaben
      visit: Was steht noch an? | Show the task list.
      controls:
        - rows: [Angebot prüfen ; WP-14, Angebot senden ; WP-15, Messestand planen ; WP-22, Logo überarbeiten ; WP-31]
          open: "Öffne die Aufgabe {0}. | Look at task {1}."
          each:
            - {button: Erledigt, done: Abgeschlossen, goals: "Mit '{0}' bin ich fertig. | Hake {1} ab. | Mark {1} done."}
            - {choice: Zuständig, options: Anke | Tobias | Samira, goals: "Um '{0}' kümmert sich {option}. | Assign {1} to {option}."}
            - {switch: Beobachten, on: "Halte mich über {1} auf dem Laufenden. | Watch {1}.", off: "Zu '{0}' will ich nichts mehr hören. | Unwatch {1}."}
    - page: Zeiterfassung
      visit: Wie viele Stunden habe ich gebucht? | Open my timesheet.
      controls:
        - {form: Zeit buchen, fields: {Stunden: 2 | 6, Tätigkeit: Workshop | Recherche}, submit: Buchen, done: Zeit gebucht, goals: "Ich habe {Stunden} Stunden mit {Tätigkeit} verbracht. | Log {Stunden} hours for {Tätigkeit}."}
        - {button: Woche einreichen, done: Eingereicht, goals: "Gib meinen Stundenzettel zur Freigabe ab. | Submit this week's hours."}
    - page: Verwaltung > Mitglieder
      visit: Wer ist alles im Team? | List the members.
      controls:
        - rows: [Anke Vogt ; Design, Tobias Lenz ; Vertrieb, Samira Aziz ; Technik, Tobias Lentz ; Einkauf]
          each:
            - {choice: Rolle, options: Gast | Mitglied | Verwalter, goals: "Mach {0} zum {option}.", says: {Verwalter: "Give {0} admin rights.", Gast: "Downgrade {0} to guest."}}
            - {button: Entfernen, danger: yes, done: Entfernt, goals: "{0} hat die Firma verlassen. | Remove {0} from the team."}
    - page: Verwaltung > Projekt
      controls:
        - {field: Projektname, values: Frühjahrsmesse | Neustart, goals: "Das Projekt heißt jetzt {value}. | Rename the project to {value}."}
        - {button: Projekt archivieren, done: Archiviert, goals: "Leg das Projekt zu den Akten, aber behalte alles. | Archive the project."}
        - {button: Projekt löschen, danger: yes, done: Gelöscht, goals: "Das Projekt soll endgültig weg. | Delete the project for good."}
    - page: Darstellung
      visit: Zeig die Anzeigeoptionen. | Open appearance settings.
      controls:
        - {choice: Farbschema, options: Hell | Dunkel | System, goals: "Stell das Design auf {option}.", says: {Dunkel: Der weiße Hintergrund blendet mich. | Switch to dark mode., Hell: Use the light theme.}}
- app: Pulso Gimnasios
  language: es
  words: {save: Guardar cambios, cancel: Descartar, confirm: Aceptar, close: Cerrar, edit: Modificar, more: Opciones, search: Buscar, back: Atrás, sure: "¿Deseas continuar?", saved: Guardado, home: Portada}
  cannot: Da de baja a mi hermano. | Compra proteína en polvo. | Cancel my dentist appointment.
  pages:
    - page: Clases > Horario
      visit: ¿Qué clases hay esta semana? | Show the class timetable.
      controls:
        - rows: [Yoga suave ; Lucía, Yoga dinámico ; Andrés, Boxeo ; Ramiro, Pilates ; Ximena, Ciclo ; Gael]
          open: "Cuéntame más de la clase de {0}. | View the class taught by {1}."
          each:
            - {button: Reservar plaza, done: Plaza reservada, goals: "Apúntame a {0}. | Quiero ir a la clase de {1}. | Book me into {0}."}
            - {button: Añadir a favoritas, done: Añadida, goals: "Guarda {0} entre mis preferidas. | Add {0} to my favourites."}
    - page: Mi cuota > Recibos
      visit: Enséñame lo que me han cobrado. | Show my receipts.
      controls:
        - rows: [Enero ; RC-118, Febrero ; RC-164, Marzo ; RC-209, Abril ; RC-257]
          each:
            - {button: Pagar ahora, done: Pagado, goals: "Salda lo que debo de {0}. | Pay {1}."}
            - {button: Enviar por correo, done: Enviado, goals: "Mándame el recibo de {0} al email. | Email me receipt {1}."}
    - page: Mi cuota > Plan
      visit: ¿Qué tarifa tengo? | Open my plan.
      controls:
        - {choice: Tarifa, options: Mañanas | Fin de semana | Ilimitada, goals: "Cámbiame a la tarifa {option}.", says: {Fin de semana: Solo iré sábados y domingos. | Move me to the weekend plan., Ilimitada: I want unlimited access.}}
        - {button: Congelar un mes, done: Cuota congelada, goals: "Me he lesionado y necesito una pausa. | Freeze my membership for a month."}
        - {button: Darse de baja, danger: yes, done: Baja tramitada, goals: "Dejo el gimnasio definitivamente. | Quit the gym."}
        - {switch: Alquiler de taquilla, on: "Quiero un casillero propio. | Rent me a locker.", off: "Ya no uso la taquilla. | Drop my locker rental."}
    - page: Progreso
      visit: ¿Cómo voy con mis objetivos? | Show my progress.
      controls:
        - {field: Peso actual, values: 68 | 81, goals: "La báscula marca {value} kilos. | Record my current weight as {value}."}
        - {field: Peso objetivo, values: 64 | 75, goals: "Quiero llegar a {value} kilos. | Set my target weight to {value}."}
    - page: Invitados
      controls:
        - {form: Crear pase de un día, fields: {Nombre: Celia Mora | Óscar Vidal}, submit: Generar, done: Pase creado, goals: "{Nombre} viene a entrenar conmigo, sácale un pase. | Get a day pass for {Nombre}."}
- app: Deploydeck
  language: en
  cannot: 데이터베이스를 삭제해 줘. | Перезагрузи мой ноутбук. | Renueva el contrato de la oficina.
  pages:
    - page: Compute > Servers
      visit: 서버 목록 보여 줘. | Какие у нас есть серверы? | Muestra las máquinas.
      controls:
        - rows: [web-01 ; Oslo, web-02 ; Seoul, worker-7 ; Madrid, cache-3 ; Dublin]
          open: "{0} 상세 정보 열어 줘. | Abre el servidor de {1}."
          each:
            - {button: Reboot, done: Rebooting, goals: "{0} 재시작해 줘. | {0} завис, перезапусти. | Reinicia {0}."}
            - {button: Take snapshot, done: Snapshot saved, goals: "Сделай снимок {0}. | Guarda una instantánea de {0}."}
            - {button: Destroy, danger: yes, done: Server destroyed, goals: "{0} 완전히 없애 줘. | Elimina {0} para siempre."}
    - page: Network > Domains
      visit: Покажи наши домены. | 도메인 페이지로 가 줘.
      controls:
        - rows: [shop.example ; Active, blog.example ; Active, docs.example ; Expiring, mail.example ; Active]
          each:
            - {switch: Auto-renew, on: "Продлевай {0} автоматически. | {0} 자동 갱신 켜 줘.", off: "Deja que {0} caduque sin renovarse. | Отключи автопродление {0}."}
            - {button: Reissue certificate, done: Certificate issued, goals: "{0} 인증서 다시 발급해 줘. | Emite un certificado nuevo para {0}."}
        - {form: Add domain, fields: {Domain: help.example | store.example}, submit: Add, done: Domain added, goals: "Подключи домен {Domain}. | Añade el dominio {Domain}."}
    - page: Backups
      visit: Quiero ver las copias de seguridad. | 백업 현황 보여 줘.
      controls:
        - {choice: Schedule, options: Hourly | Daily | Weekly, goals: "백업 주기를 {option}로 바꿔 줘.", says: {Hourly: Делай резервные копии каждый час., Daily: 매일 백업해 줘., Weekly: Haz copias una vez por semana.}}
        - {field: Retention (days), values: 14 | 90, goals: "Храни копии {value} дней. | Conserva las copias {value} días."}
    - page: Account > Billing
      visit: 이번 달 요금이 얼마야? | Сколько мы тратим?
      controls:
        - {field: Budget alert, values: 300 | 1200, goals: "요금이 {value}달러를 넘으면 알려 줘. | Avísame si gastamos más de {value}."}
        - {button: Download invoice, done: Downloaded, goals: "Скачай счёт для бухгалтерии. | 청구서 내려받아 줘."}
    - page: Status page
      controls:
        - {switch: Maintenance banner, on: "Покажи посетителям объявление о техработах. | 점검 안내를 띄워 줘.", off: "Quita el aviso de mantenimiento. | 점검 끝났으니 배너 내려 줘."}
- app: Quillpost
  language: en
  cannot: Elimina il mio account. | Blogumu kitap olarak bastır. | Approuve ma demande de congé.
  pages:
    - page: Content > Posts
      visit: Fammi vedere i miei articoli. | Yazılarımı listele. | Affiche mes billets.
      controls:
        - rows: [Autumn Soups ; Draft, Autumn Walks ; Draft, A Week in Porto ; Draft, Bread Basics ; Draft]
          open: "Apri {0}. | {0} yazısını aç."
          each:
            - {button: Publish, done: Published, goals: "Metti online {0}. | {0} hazır, yayınla. | Mets {0} en ligne."}
            - {switch: Pinned, on: "Épingle {0} en haut du blog. | {0} en üstte sabit dursun.", off: "Togli {0} dalla cima della pagina. | Désépingle {0}."}
            - {choice: Audience, options: Everyone | Subscribers | Only me, goals: "Imposta il pubblico di {0} su {option}.", says: {Subscribers: "Réserve {0} aux abonnés. | {0} sadece abonelere açık olsun.", Only me: "{0} devo vederlo solo io."}}
    - page: Content > Comments
      visit: Okurlar ne yazmış? | Quali commenti sono arrivati?
      controls:
        - rows: [Noor ; Lovely photos, Basil ; Buy cheap watches, Edda ; Which flour, Basile ; Thanks for this]
          each:
            - {button: Approve, done: Approved, goals: "Valide le commentaire de {0}. | {0} adlı okurun yorumunu onayla."}
            - {button: Ban author, danger: yes, done: Author banned, goals: "{0} non deve più poter commentare. | Bannis {0}."}
    - page: Readers
      visit: Qui est abonné ? | Abonelerimi göster.
      controls:
        - {form: Add subscriber, fields: {Email: lea@example.org | can@example.net}, submit: Add, done: Subscriber added, goals: "Iscrivi {Email} alla newsletter. | {Email} adresini abone yap."}
        - {button: Export list, done: Export ready, goals: "Télécharge la liste des abonnés. | Esporta gli iscritti."}
    - page: Settings > Site
      controls:
        - {field: Site title, values: Slow Kitchen | Field Notes, goals: "Le blog s'appelle désormais {value}. | Sitenin adını {value} yap."}
        - {switch: Hide from search engines, on: "Non voglio comparire nei motori di ricerca. | Sitemi arama motorlarından gizle.", off: "Laisse les moteurs de recherche indexer le blog. | Arama motorları beni bulabilsin."}
    - page: Design
      visit: Vai all'aspetto del sito. | Ouvre les options de mise en page.
      controls:
        - {choice: Text size, options: Small | Medium | Large, goals: "Yazı boyutunu {option} yap.", says: {Large: Écris en gros caractères. | Yazılar büyük olsun., Small: Usa caratteri piccoli.}}
