#include "tests/window/desk.h"

#include "app/window/docks/message_log.h"
#include "app/window/play/prompt_bar.h"
#include "app/window/settings/play_settings.h"
#include "editor/theme/theme.h"
#include "tests/support/packs.h"

#include <QApplication>
#include <QLabel>
#include <QMenuBar>
#include <QRawFont>
#include <QSettings>
#include <QTreeWidget>

namespace yendor::test {
namespace {

constexpr const char* hall = R"(
[level 1: hall]
start = 3,3
map =
  | ------------
  | |..........|          ---------
  | |..........|          |.......|
  | |..........+##########+.......|
  | |..........|          |.....%.|
  | |..........|          ---------
  | ------------
)";

QAction* entryStarting(const QList<QAction*>& actions, const QString& text) {
    for (QAction* action : actions) {
        QAction* found = action->menu() != nullptr ? entryStarting(action->menu()->actions(), text) : action;
        if (found != nullptr && found->text().startsWith(text))
            return found;
    }
    return nullptr;
}

/// Lets queued work run, and widgets that have been let go of disappear.
void settleEvents() {
    QApplication::processEvents();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QApplication::processEvents();
}

/// On a slow machine, any job may put up the waiting dialog. When it goes, a window manager would give the
/// focus back to the window under it, and the offscreen platform has none.
class FocusReturner : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Hide && watched->objectName() == "waiting") {
            if (const auto* const under = qobject_cast<QWidget*>(watched->parent()))
                under->window()->activateWindow();
        }
        return false;
    }
};

} // namespace

bool dressApplication() {
    // The offscreen platform complains of all that only a real one can do.
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& text) {
            if (!text.startsWith("This plugin does not support"))
                usual(type, context, text);
        });
    QApplication::setOrganizationName("yendor");
    qApp->installEventFilter(new FocusReturner(qApp));
    theme::apply(*qApp);
    return QRawFont::fromFont(theme::font()).familyName() == "DejaVu Sans" &&
           QRawFont::fromFont(theme::glyphFont(15)).familyName() == "DejaVu Sans Mono";
}

Home::Home(const QString& lastPack) {
    // Only a file can be moved: on Windows and macOS, the native settings would be the real user's.
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder_.filePath("config"));
    if (!lastPack.isEmpty())
        QSettings().setValue("start/pack", lastPack);
    // A test types faster than anyone, and looks at once.
    for (const Setting<bool> setting :
         {settings::animation, settings::dropQueuedKeys, settings::healthWarning})
        setting.set(false);
}

Shelf Home::shelf() const {
    return {PackLibrary(YENDOR_BUILD_DIR "/packs"), profile()};
}

QProcessEnvironment Home::environment() const {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_DATA_HOME", pathText(folder()));
    environment.insert("XDG_CONFIG_HOME", pathText(folder() / "config"));
    return environment;
}

std::shared_ptr<const Pack> hallPack(const std::string& things, const std::string& changes,
                                     const std::string& base) {
    return changedPack(base, fmt::format("{}things = {}\n{}", hall, things, changes));
}

Desk::Desk(const Home& home) : window_(home.shelf()) {
    window_.play().showStart();
    show();
}

Desk::Desk(const Home& home, const std::shared_ptr<const Pack>& pack, const std::string& heroName)
    : window_(home.shelf()) {
    const LevelPlanId level = pack->levels.empty() ? LevelPlanId{} : pack->levels.row(0).id;
    window_.play().play(home.shelf().begin(pack, 1, {.heroName = heroName, .level = level}));
    show();
}

void Desk::show() {
    window_.resize(1440, 860);
    window_.show();
    activate();
}

void Desk::activate() {
    window_.activateWindow();
    if (!QTest::qWaitForWindowActive(&window_))
        qFatal("The window did not become active");
    settleEvents();
}

void Desk::play(const Game& game) {
    window_.play().play(Session::begin(game, {}));
    activate();
}

void Desk::type(const QString& keys) {
    for (const QChar typed : keys) {
        // Through the window, as the system sends them, so that focus and shortcuts play their part.
        QTest::sendKeyEvent(QTest::Click, window_.windowHandle(),
                            static_cast<Qt::Key>(typed.toUpper().unicode()), QString(typed), Qt::NoModifier);
        settleEvents();
    }
}

void Desk::start(QChar key) {
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        QKeyEvent event(type, key.toUpper().unicode(), Qt::NoModifier, key);
        QApplication::sendEvent(window_.windowHandle(), &event);
    }
}

void Desk::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(window_.windowHandle(), key, modifiers);
    settleEvents();
}

void Desk::repeat(Qt::Key key, const QString& text) {
    QKeyEvent event(QEvent::KeyPress, key, Qt::NoModifier, text, true);
    QApplication::sendEvent(window_.windowHandle(), &event);
    settleEvents();
}

void Desk::clickAt(const QWidget& widget, QPoint at) {
    QTest::mouseClick(window_.windowHandle(), Qt::LeftButton, {}, widget.mapTo(&window_, at));
    settleEvents();
}

void Desk::click(const QString& name) {
    const auto& widget = find<QWidget>(name);
    clickAt(widget, widget.rect().center());
}

void Desk::clickRow(const QString& list, const QString& text) {
    const auto& rows = find<RowList>(list);
    for (std::size_t index = 0; index < rows.rows().size(); ++index) {
        if (rows.rows()[index].text.contains(text)) {
            clickAt(*rows.viewport(), rows.rectOf(index).center());
            return;
        }
    }
    QFAIL(qPrintable("No row says " + text));
}

void Desk::clickCell(Point cell) {
    clickAt(map(), map().rectOf(cell).center().toPoint());
}

void Desk::clickAnswer(char32_t key) {
    const auto& bar = find<PromptBar>();
    QVERIFY(!bar.rectOf(key).isEmpty());
    clickAt(bar, bar.rectOf(key).center());
}

void Desk::hoverCell(Point cell) {
    QTest::mouseMove(window_.windowHandle(), map().mapTo(&window_, map().rectOf(cell).center().toPoint()));
    settleEvents();
}

QString Desk::choose(const QString& entry) {
    QAction* action = entryStarting(window_.menuBar()->actions(), entry);
    if (action == nullptr)
        return {};
    QString text = action->text();
    action->trigger();
    settleEvents();
    return text;
}

void Desk::perform(Action action) {
    const QString entry = toQt(wordOf(action).help);
    QVERIFY2(!choose(entry).isEmpty(), qPrintable("No menu offers: " + entry));
}

bool Desk::shows(const QString& name) const {
    const auto* widget = window_.findChild<QWidget*>(name);
    return widget != nullptr && widget->isVisible();
}

QString Desk::label(const QString& name) const {
    return shows(name) ? find<QLabel>(name).text() : QString();
}

QString Desk::listed(const QString& list) const {
    QString lines;
    if (auto* const table = window_.findChild<QTreeWidget*>(list)) {
        for (QTreeWidgetItemIterator row(table); *row != nullptr; ++row) {
            for (int column = 0; column < table->columnCount(); ++column)
                lines += table->isColumnHidden(column) ? QString() : (*row)->text(column) + ' ';
            lines += '\n';
        }
        return lines;
    }
    for (const ListRow& row : find<RowList>(list).rows())
        lines += QStringList{row.key, row.text, row.note}.join(' ').trimmed() + '\n';
    return lines;
}

QString Desk::lastMessage() const {
    return find<MessageLog>().recall(0);
}

QColor Desk::colorAt(Point cell) const {
    const QImage picture = map().grab(map().rectOf(cell).toRect()).toImage();
    return picture.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
}

QImage Desk::greyAt(Point cell) const {
    return map().grab(map().rectOf(cell).toRect()).toImage().convertToFormat(QImage::Format_Grayscale8);
}

const Session& Desk::session() const {
    const Session* session = window_.play().session();
    if (session == nullptr)
        qFatal("No game is open");
    return *session;
}

} // namespace yendor::test
