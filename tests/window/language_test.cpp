#include "editor/language/catalogue.h"
#include "editor/language/languages.h"
#include "engine/content/pack_text.h"
#include "tests/support/packs.h"
#include "tests/window/pack_desk.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>
#include <QProcess>
#include <QTabBar>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr auto polish = R"(
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && "
"(n%100<10 || n%100>=20) ? 1 : 2);\n"

#: app/window/docks/hero_panel.cpp
msgid "Gold"
msgstr "Złoto"

#, fuzzy
msgid "Armour"
msgstr "Miłość"

msgid "%n turn"
msgid_plural "%n turns"
msgstr[0] "%n tura"
msgstr[1] "%n tury"
msgstr[2] "%n tur"

msgid "{} hits {}."
msgstr "{1} obrywa: {0} trafia."

msgid "{actor} turns into {text}."
msgstr "{text} to teraz {actor}."

msgid "the {}"
msgstr "{}"

msgid "bat"
msgstr "nietoperz"

msgid "dog"
msgstr "pies"
)";

/// The window speaks a translation for as long as this lasts.
class Speaking {
public:
    explicit Speaking(const QByteArray& text) {
        QFile file(folder_.filePath("pl.po"));
        if (file.open(QIODevice::WriteOnly))
            file.write(text);
        file.close();
        settings::language.set("pl");
        useLanguage({toPath(folder_.path())});
    }
    ~Speaking() { useLanguage({}); }
    Q_DISABLE_COPY_MOVE(Speaking)

private:
    QTemporaryDir folder_;
};

QString refusalOf(const QByteArray& text) {
    try {
        const Speaking speaking(text);
        return {};
    } catch (const Error& error) {
        return QString(error.what()).section("pl.po\", ", 1);
    }
}

/// All the text that a translator is given, each piece with a mark put before it.
QByteArray markedCatalogue() {
    QProcess script;
    script.start("bash", {"-c", R"(set -o pipefail; "$0" | msgen - | msgfilter --keep-header sed '1s/^/¤/')",
                          YENDOR_SOURCE_DIR "/scripts/list-text"});
    script.waitForFinished(-1);
    return script.exitCode() == 0 ? script.readAllStandardOutput() : QByteArray();
}

QStringList wordsOn(const QWidget& widget) {
    QStringList words{widget.accessibleName()};
    if (const auto* label = qobject_cast<const QLabel*>(&widget))
        words << label->text();
    if (const auto* button = qobject_cast<const QAbstractButton*>(&widget))
        words << button->text();
    if (const auto* edit = qobject_cast<const QLineEdit*>(&widget))
        words << edit->placeholderText();
    if (const auto* tabs = qobject_cast<const QTabBar*>(&widget)) {
        for (int tab = 0; tab < tabs->count(); ++tab)
            words << tabs->tabText(tab);
    }
    for (const QAction* action : widget.actions())
        words << action->text().section('\t', 0, 0);
    return words;
}

/// What the window says that is in no translation, but for the words of packs.
QStringList untranslatedIn(const QWidget& window, const QString& packText) {
    static const QRegularExpression word("[A-Za-z]{3}");
    static const QRegularExpression valueOfCell("^(common|usual|dust|none)$");
    QStringList found;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        // Qt's own parts have translations of their own.
        if (widget->objectName().startsWith("qt_") || widget->objectName().startsWith("Scroll"))
            continue;
        for (const QString& text : wordsOn(*widget)) {
            if (text.contains(word) && !text.contains(valueOfCell) && !text.contains(u'¤') &&
                !packText.contains(text.simplified(), Qt::CaseInsensitive))
                found << text;
        }
    }
    found.removeDuplicates();
    return found;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QVERIFY2(dressApplication(), "the DejaVu fonts did not load"); }

    void aTranslationIsUsedWhereItIsFinished() {
        const Home home;
        QCOMPARE(trn("%n turn", "%n turns", 6212), "6,212 turns");
        const Speaking speaking(polish);
        QCOMPARE(yendor::tr("Gold"), "Złoto");
        QCOMPARE(tr("Gold"), "Złoto");
        QCOMPARE(tr("Armour"), "Armour");
        QCOMPARE(trn("%n turn", "%n turns", 1), "1 tura");
        QCOMPARE(trn("%n turn", "%n turns", 22), "22 tury");
        QCOMPARE(trn("%n turn", "%n turns", 112), "112 tur");
        QCOMPARE(trn("%n cell", "%n cells", 2), "2 cells");
        QCOMPARE(grouped(123456), QLocale("pl").toString(123456));
        QCOMPARE(languages().back().name, "polski");
    }

    void theEnginesSentencesAreTakenApartAndPutTogetherAgain() {
        const Home home;
        const Speaking speaking(polish);
        QCOMPARE(translated("The bat hits the dog."), "Pies obrywa: nietoperz trafia.");
        QCOMPARE(translated("The bat turns into the orc."), "Orc to teraz nietoperz.");
        QCOMPARE(translated("It is dark. The bat hits the dog."),
                 "It is dark. Pies obrywa: nietoperz trafia.");
        QCOMPARE(translated("bat, orc; dog (bat)"), "nietoperz, orc; pies (nietoperz)");
        QCOMPARE(translated(""), "");
    }

    void aFileAsWindowsSavesItIsTheSame() {
        const Home home;
        const Speaking speaking("\xEF\xBB\xBF" + QByteArray(polish).replace("\n", "\r\n").trimmed());
        QCOMPARE(translated("Dog"), "Pies");
        QCOMPARE(trn("%n turn", "%n turns", 5), "5 tur");
    }

    void aFileIsReadAsGettextReadsIt() {
        const Home home;
        {
            const Speaking speaking("msgid \"Gold\"\n\nmsgstr \"Z\\305\\x82oto\\f\"\n\n"
                                    "msgid \"%n turn\"\nmsgid_plural \"%n turns\"\n"
                                    "msgstr[0] \"tura\"\n\nmsgstr[1] \"tury\"\n");
            QCOMPARE(tr("Gold"), QString("Złoto\f"));
            QCOMPARE(trn("%n turn", "%n turns", 2), "tury");
        }
        QCOMPARE(
            refusalOf("msgid \"\"\nmsgstr \"charset=ISO-8859-2\"\nmsgid \"Gold\"\nmsgstr \"Z\xB3oto\"\n"),
            "line 3: it is in ISO-8859-2; convert it with msgconv --to-code=UTF-8.");
    }

    void aFaultIsNamedByItsLineAndLeavesEnglish() {
        const Home home;
        QCOMPARE(refusalOf("msgid \"Gold\"\nmsgstr \"Złoto\n"),
                 "line 2: there should be text in double quotes.");
        QCOMPARE(refusalOf("\nmsgit \"Gold\"\n"), "line 2: \"msgit\" does not belong here.");
        QCOMPARE(refusalOf("\"Gold\"\n"), "line 1: this text follows no msgid or msgstr.");
        QCOMPARE(refusalOf("msgid \"\"\nmsgstr \"plural=(n > ;\"\n"),
                 "line 3: the plural rule makes no sense at \"\".");
        QCOMPARE(tr("Gold"), "Gold");
    }

    void everyTabSpeaksOnlyWhatATranslatorIsGiven() {
        const Home home;
        const QByteArray catalogue = markedCatalogue();
        QVERIFY2(!catalogue.isEmpty(), "scripts/list-text failed; it needs gettext");
        const std::shared_ptr<const Pack> pack = hallPack();
        QString packText = "Yendor Rodney English " + toQt(yendor::packText(*pack));
        for (const PackListing& listing : home.shelf().packs().list())
            packText += toQt(listing.about.title + ' ' + listing.about.introduction + ' ');
        packText = packText.simplified();
        QVERIFY(untranslatedIn(Desk(home).window(), packText).size() > 10);

        const Speaking speaking(catalogue);
        QCOMPARE(untranslatedIn(Desk(home).window(), packText).join('\n'), "");
        Desk desk(home, pack);
        desk.type("t");
        desk.press(Qt::Key_Escape);
        desk.press(Qt::Key_Comma, Qt::ControlModifier);
        for (const Qt::Key tab :
             {Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5, Qt::Key_6, Qt::Key_7, Qt::Key_1})
            desk.press(tab, Qt::ControlModifier);
        desk.type("Qy");
        const QStringList left = untranslatedIn(desk.window(), packText);
        QVERIFY2(left.empty(), qPrintable(left.join('|')));
    }
};

QTEST_MAIN(LanguageTest)
#include "language_test.moc"
