// Themes and sizes of text: that they can be read, that they change live, and that everything fits.
#include "editor/base/setting.h"
#include "editor/theme/settings.h"
#include "engine/content/palette.h"
#include "tests/window/desk.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QComboBox>
#include <QLabel>
#include <QPainter>

using namespace yendor;
using namespace yendor::test;
using theme::Scheme;

namespace {

constexpr QSize smallWindow{1024, 640};
constexpr std::array tabNames{"Play", "Monsters", "Items", "Levels", "Rules", "Saves", "Lab"};
constexpr const char* things = "29,2 monster troll";

void chooseLook(Scheme scheme, int size) {
    theme::chooseScheme(scheme);
    theme::chooseTextSize(size);
    // A new home has new settings, of which nobody has been told.
    announceSettings();
}

void goToTab(Desk& desk, std::size_t tab) {
    desk.activate();
    desk.press(static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(tab)), Qt::ControlModifier);
    // A new size climbs one layout with each round of events.
    QTest::qWait(30);
}

QImage pictureOf(Desk& desk) {
    desk.activate();
    return desk.window().grab().toImage();
}

/// The box around all pixels that differ by more than rounding.
QRect differenceOf(const QImage& one, const QImage& other) {
    if (one.size() != other.size())
        return one.rect();
    QRect box;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x) {
            if (std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))) > 2)
                box |= QRect(x, y, 1, 1);
        }
    }
    return box;
}

/// Whether the windows come to look alike, as figures arrive from other threads. If not, their pictures are
/// left beside the test.
bool comeToMatch(Desk& changed, Desk& started, const QString& name) {
    if (QTest::qWaitFor([&] { return differenceOf(pictureOf(changed), pictureOf(started)).isNull(); },
                        patienceMs()))
        return true;
    const QString stem = QCoreApplication::applicationDirPath() + '/' + QTest::currentDataTag() + '-' + name;
    pictureOf(changed).save(stem + "-changed.png");
    pictureOf(started).save(stem + "-started.png");
    qWarning() << name << "differs within" << differenceOf(pictureOf(changed), pictureOf(started));
    return false;
}

bool isCutByParent(const QWidget& widget) {
    for (const QWidget* part = &widget; !part->isWindow(); part = part->parentWidget()) {
        const QWidget* const parent = part->parentWidget();
        if (qobject_cast<const QAbstractScrollArea*>(parent->parentWidget()) != nullptr)
            return false;
        if (!parent->rect().contains(widget.rect().translated(widget.mapTo(parent, QPoint()))))
            return true;
    }
    return false;
}

bool isTooSmall(const QWidget& widget) {
    if (const auto* const label = qobject_cast<const QLabel*>(&widget); label != nullptr && label->wordWrap())
        return label->heightForWidth(label->width()) > label->height();
    return widget.width() < widget.minimumSizeHint().width() ||
           widget.height() < widget.fontMetrics().ascent();
}

/// The labels and buttons that do not show all of their words.
QStringList clippedIn(const QWidget& window) {
    QStringList clipped;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const bool worded = widget->inherits("QLabel") || widget->inherits("QAbstractButton");
        const QString words = worded ? widget->property("text").toString() : QString();
        if (widget->isVisible() && !words.isEmpty() && (isTooSmall(*widget) || isCutByParent(*widget)))
            clipped << words.left(40);
    }
    return clipped;
}

} // namespace

Q_DECLARE_METATYPE(yendor::theme::Scheme)

class AppearanceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QVERIFY(dressApplication()); }

    void contrastIsWcags() {
        QCOMPARE(theme::contrast(Qt::black, Qt::white), 21.0);
        QCOMPARE(qRound(100 * theme::contrast(Qt::white, QColor(0x76, 0x76, 0x76))), 454);
    }

    void textCanBeReadOnEverySurface() {
        const Home home;
        for (const Scheme scheme : theme::allSchemes) {
            chooseLook(scheme, 100);
            const double least = scheme == Scheme::HighContrast ? 7 : 4.5;
            std::vector<QColor> inks{theme::text, theme::muted, theme::accent,
                                     theme::red,  theme::green, theme::blue};
            for (const NamedColor& named : yendor::palette)
                inks.push_back(theme::colorOf({named.rgb}));
            for (const Color extreme : {Color{0x000000}, Color{0xFFFFFF}, Color{0x0000FF}, Color{0xFFFF00}})
                inks.push_back(theme::colorOf(extreme));
            for (const QColor surface : {theme::background, theme::panel, theme::raised}) {
                for (const QColor& ink : inks)
                    QVERIFY2(theme::contrast(ink, surface) >= least,
                             qPrintable(ink.name() + " on " + surface.name()));
            }
            QVERIFY(theme::contrast(theme::text, theme::chosen()) >= least);
            QVERIFY(theme::contrast(theme::text, theme::hovered()) >= least);
        }
        QVERIFY(theme::contrast(theme::line.in(Scheme::HighContrast),
                                theme::raised.in(Scheme::HighContrast)) >= 3);
    }

    void aPacksColorKeepsItsHue() {
        const Home home;
        chooseLook(Scheme::Dark, 100);
        QCOMPARE(theme::colorOf({0xFFD040}), QColor(0xFF, 0xD0, 0x40));
        chooseLook(Scheme::Light, 100);
        QVERIFY(std::abs(theme::colorOf({0xFFD040}).hslHue() - QColor(0xFF, 0xD0, 0x40).hslHue()) <= 2);
        QVERIFY(theme::contrast(theme::colorOf({0xFFD040}), theme::raised) < 4.8);
    }

    void settingsThatMakeNoSenseAreTheUsualOnes() {
        const Home home;
        for (const char* nonsense : {"", "sepia", "-5", "100000"}) {
            chooseLook(Scheme::Light, 150);
            QSettings().setValue("appearance/theme", nonsense);
            QSettings().setValue("appearance/textSize", nonsense);
            announceSettings();
            QCOMPARE(theme::scheme(), Scheme::Dark);
            QCOMPARE(theme::textSize(), 100);
        }
    }

    void thePanelAndTheKeysChangeEveryWindow() {
        const Home home;
        chooseLook(Scheme::Dark, 100);
        Desk other(home);
        Desk desk(home, hallPack());
        desk.window().resize(smallWindow);
        desk.press(Qt::Key_Comma, Qt::ControlModifier);
        VERIFY_SOON(desk.map().width() >= 320 && desk.map().height() >= 240);
        desk.clickAt(desk.find<QWidget>("theme1"), {8, 8});
        QCOMPARE(other.window().palette().color(QPalette::Window), theme::panel.in(Scheme::Light));
        QCOMPARE(QSettings().value("appearance/theme").toString(), "light");

        desk.find<QWidget>("mapSize").setFocus();
        desk.press(Qt::Key_Down);
        desk.press(Qt::Key_Down);
        QCOMPARE(desk.map().zoom(), std::optional(1));
        desk.clickAt(desk.find<QWidget>("classicLookSetting"), {8, 8});
        QCOMPARE(desk.map().look(), MapLook::Classic);

        desk.press(Qt::Key_Escape);
        desk.press(Qt::Key_F2, Qt::ShiftModifier);
        QVERIFY(desk.find<QAbstractButton>("theme2").isChecked());
        for (int press = 0; press < 6; ++press)
            desk.press(Qt::Key_Equal, Qt::AltModifier);
        QCOMPARE(other.window().font().pixelSize(), 26);
        desk.press(Qt::Key_Minus, Qt::AltModifier);
        QCOMPARE(desk.find<QComboBox>("textSize").currentText(), "175%");
        desk.press(Qt::Key_0, Qt::AltModifier);
        QCOMPARE(other.window().font().pixelSize(), 13);
    }

    void aWindowThatChangesLooksLikeOneThatBeganSo_data() {
        QTest::addColumn<Scheme>("from");
        QTest::addColumn<int>("fromSize");
        QTest::addColumn<Scheme>("to");
        QTest::addColumn<int>("toSize");
        QTest::newRow("larger") << Scheme::Dark << 80 << Scheme::Light << 150;
        QTest::newRow("smaller") << Scheme::Light << 125 << Scheme::HighContrast << 100;
    }

    void aWindowThatChangesLooksLikeOneThatBeganSo() {
        QFETCH(const Scheme, from);
        QFETCH(const int, fromSize);
        QFETCH(const Scheme, to);
        QFETCH(const int, toSize);
        const Home first;
        chooseLook(from, fromSize);
        Desk changedStart(first);
        Desk changed(first, hallPack(things));
        for (std::size_t tab = 0; tab < tabNames.size(); ++tab)
            goToTab(changed, tab);
        const Home second;
        chooseLook(to, toSize);
        Desk startedStart(second);
        Desk started(second, hallPack(things));
        for (std::size_t tab = 0; tab < tabNames.size(); ++tab)
            goToTab(started, tab);

        bool alike = comeToMatch(changedStart, startedStart, "Start");
        for (std::size_t tab = 0; tab < tabNames.size(); ++tab) {
            goToTab(changed, tab);
            goToTab(started, tab);
            alike = comeToMatch(changed, started, tabNames.at(tab)) && alike;
        }
        QVERIFY(alike);
    }

    void everyTabFitsASmallWindow_data() {
        QTest::addColumn<int>("size");
        QTest::newRow("usual") << 100;
        QTest::newRow("large") << 150;
    }

    void everyTabFitsASmallWindow() {
        QFETCH(const int, size);
        const Home home;
        chooseLook(Scheme::HighContrast, size);
        QStringList faults;
        const auto check = [&](Desk& desk, const QString& view) {
            QTest::qWait(30);
            if (const QSize least = desk.window().minimumSizeHint(); least.boundedTo(smallWindow) != least)
                faults << QString("%1 needs %2 x %3").arg(view).arg(least.width()).arg(least.height());
            for (const QString& words : clippedIn(desk.window()))
                faults << view + " clips " + words;
        };
        Desk start(home);
        start.window().resize(smallWindow);
        check(start, "Start");
        Desk desk(home, hallPack(things));
        desk.window().resize(smallWindow);
        desk.press(Qt::Key_Comma, Qt::ControlModifier);
        check(desk, "Settings");
        desk.press(Qt::Key_Escape);
        for (std::size_t tab = 0; tab < tabNames.size(); ++tab) {
            goToTab(desk, tab);
            check(desk, tabNames.at(tab));
        }
        for (const QString& fault : std::as_const(faults))
            qWarning("%s", qPrintable(fault));
        QVERIFY(faults.isEmpty());
    }

    void linesAreSharpAtAnyRatio() {
        for (const double ratio : {1.0, 1.25, 1.5, 2.0}) {
            QImage picture(120, 120, QImage::Format_RGB32);
            picture.setDevicePixelRatio(ratio);
            picture.fill(Qt::black);
            QPainter painter(&picture);
            painter.setRenderHint(QPainter::Antialiasing);
            theme::drawBox(painter, {3, 3, 41, 21}, Qt::black, Qt::white);
            theme::fillSharp(painter, {3, 31, 41, 1}, Qt::white);
            painter.end();
            int lit = 0;
            for (int y = 0; y < picture.height(); ++y) {
                const int level = qGray(picture.pixel(30, y));
                QVERIFY(level < 8 || level > 247);
                lit += level > 247 ? 1 : 0;
            }
            QVERIFY(lit >= 3);
        }
    }
};

QTEST_MAIN(AppearanceTest)
#include "appearance_test.moc"
