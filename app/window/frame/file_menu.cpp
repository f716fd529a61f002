#include "app/window/frame/file_menu.h"

#include "app/window/frame/drawer.h"
#include "app/window/frame/file_sorts.h"
#include "app/window/main_window.h"
#include "app/window/palette/command_palette.h"
#include "app/window/settings/settings_panel.h"
#include "editor/base/layout.h"
#include "editor/base/qt_text.h"
#include "editor/document/recovery.h"
#include "editor/transfer/transfer.h"

#include <QApplication>
#include <QDesktopServices>
#include <QFileDialog>
#include <QSettings>

namespace yendor {
namespace {

constexpr const char* recentSetting = "files/recent";
constexpr int mostRecent = 9; ///< Each has a digit for its key.

QStringList recentFiles() {
    return QSettings().value(recentSetting).toStringList();
}

} // namespace

FileMenu::FileMenu(MainWindow& window, Shelf shelf)
    : QMenu(tr("&File"), &window), window_(&window), shelf_(std::move(shelf)),
      recent_(new QMenu(tr("Open &recent"), this)), tabs_(new QMenu(tr("Go to &tab"), this)) {
    add("newGame", tr("New or unfinished &game"), Qt::CTRL | Qt::Key_G, [this] {
        window_->showPlay();
        window_->play().showStart();
    });
    add("scores", tr("&High scores"), Qt::CTRL | Qt::SHIFT | Qt::Key_H, [this] {
        window_->showPlay();
        window_->play().showScores();
    });
    restInGames(
        *add("newPack", tr("&New pack…"), Qt::CTRL | Qt::Key_N, [this] { window_->workshop().startNew(); }));
    add("openFile", tr("&Open…"), Qt::CTRL | Qt::Key_O, [this] { chooseFile(); });
    addMenu(recent_);
    add("recoverWork", tr("Recover &unsaved work"), {}, [this] { recover(); });
    addSeparator();
    addPackEntries();
    addSeparator();
    addWindowEntries();
    connect(recent_, &QMenu::aboutToShow, this, &FileMenu::listRecent);
    connect(&window.workshop().keeper(), &PackKeeper::fileUsed, this, &FileMenu::addRecent);
}

QAction* FileMenu::add(const char* name, const QString& text, const QKeySequence& key,
                       const std::function<void()>& act) {
    return addMenuEntry(*this, name, text, key, this, act);
}

void FileMenu::addPackEntries() {
    Workshop* workshop = &window_->workshop();
    forOpenPack_ = {
        add("savePack", tr("&Save"), Qt::CTRL | Qt::Key_S, [workshop] { workshop->keeper().save(); }),
        add("savePackAs", tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
            [workshop] { workshop->keeper().saveAs(); }),
        add("packDetails", tr("Pack &details"), Qt::ALT | Qt::Key_Return,
            [workshop] { workshop->document().reveal({TableId::About, 0, "title"}); }),
        add("comparePacks", tr("Co&mpare with…"), Qt::CTRL | Qt::Key_K, [workshop] { workshop->compare(); }),
        add("importPackText", tr("&Import pack text…"), {}, [this] { importPackText(); }),
    };
    // The usual folder is a hidden one, and sharing a pack begins with finding its file.
    QAction* const showFolder = add("showPackFolder", tr("Show the pack's fo&lder"), {}, [workshop] {
        QDesktopServices::openUrl(QUrl::fromLocalFile(pathText(workshop->keeper().file().parent_path())));
    });
    connect(this, &QMenu::aboutToShow, this,
            [workshop, showFolder] { showFolder->setEnabled(!workshop->keeper().file().empty()); });
}

void FileMenu::addWindowEntries() {
    add("findAnything", tr("Command &palette"), Qt::CTRL | Qt::SHIFT | Qt::Key_P,
        [this] { CommandPalette::toggle(*window_); });
    addMenu(tabs_);
    add("settings", tr("S&ettings"), Qt::CTRL | Qt::Key_Comma, [this] { toggleSettings(); });
    // The command palette finds it by these words.
    actions().back()->setWhatsThis(
        tr("Theme, size of text and map, language, guards, low health, animation, keys and presets"));
    addAppearanceEntries(*addMenu(tr("Appearance")));
    add("resetLayout", tr("Reset the la&yout"), Qt::CTRL | Qt::SHIFT | Qt::Key_R, resetLayout);
    add("newWindow", tr("New &window"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, [this] {
        auto* window = new MainWindow(shelf_);
        window->setAttribute(Qt::WA_DeleteOnClose);
        window->play().showStart();
        window->show();
    });
    add("fullScreen", tr("&Full screen"), Qt::Key_F11,
        [this] { window_->setWindowState(window_->windowState() ^ Qt::WindowFullScreen); });
    add("closeWindow", tr("&Close window"), Qt::CTRL | Qt::Key_W, [this] { window_->close(); });
    add("exit", tr("E&xit"), Qt::CTRL | Qt::Key_Q, &QApplication::closeAllWindows);
}

void FileMenu::toggleSettings() {
    const QString name = "settings";
    Drawer& drawer = window_->drawer();
    if (drawer.hasKeyboard() && drawer.page()->objectName() == name)
        drawer.dismiss();
    else
        drawer.open(name, tr("Settings"), [] { return new SettingsPanel; });
}

void FileMenu::suit(bool inGame) {

    for (QAction* action : std::as_const(forOpenPack_))
        action->setEnabled(!inGame && window_->workshop().document().isOpen());
}

void FileMenu::addRecent(const std::filesystem::path& path) {
    const QString file = QFileInfo(pathText(path)).absoluteFilePath();
    QStringList files = recentFiles();
    files.removeAll(file);
    files.prepend(file);
    QSettings().setValue(recentSetting, QStringList(files.mid(0, mostRecent)));
}

void FileMenu::listRecent() {
    recent_->clear();
    const QStringList files = recentFiles();
    int number = 0;
    for (const QString& file : files) {
        const std::filesystem::path path = toPath(file);
        const std::string text = path.filename().string() + "  ·  " + path.parent_path().string();
        recent_->addAction('&' + QString::number(++number) + "  " + withoutMnemonics(toQt(printable(text))),
                           this, [this, path] { window_->open(path); });
    }
    if (files.isEmpty()) {
        recent_->addAction(tr("Nothing has been opened yet"))->setEnabled(false);
        return;
    }
    recent_->addSeparator();
    recent_->addAction(tr("&Clear this list"), this, [] { QSettings().remove(recentSetting); });
}

void FileMenu::chooseFile() {
    const bool editing = window_->isEditing();
    // The game is put away first, so the dialog covers no map.
    const bool playing = window_->isPlaying();
    if (playing && !window_->play().showStart())
        return;
    std::filesystem::path folder = editing ? shelf_.packs().ownFolder() : shelf_.savesFolder();
    if (const QStringList files = recentFiles(); !files.isEmpty())
        folder = toPath(files.front()).parent_path();
    const QString path = QFileDialog::getOpenFileName(
        window_, tr("Open a pack or a saved game"), identityOf(folder) ? pathText(folder) : QDir::homePath(),
        tr("Packs and saved games (*.ypack *.ysave);;Pack text (*.txt *.json);;All files (*)"));
    if (!path.isEmpty())
        window_->open(toPath(path));
    else if (playing)
        window_->play().goBack();
}

void FileMenu::importPackText() {
    const std::filesystem::path path = toPath(
        QFileDialog::getOpenFileName(window_, tr("Import pack text, or a folder of it by its about.txt"), {},
                                     tr("Pack text (*.txt *.json);;All files (*)")));
    if (!path.empty())
        importPack(window_, window_->workshop().document(), shelf_.packs().builtIn(), wholeOf(path));
}

void FileMenu::recover() {
    if (!offerRecovery(window_->workshop().keeper(), window_->notices()))
        window_->notices().post("recoveryOutcome",
                                {Notice::Kind::News, tr("No unsaved work has been left behind.")});
}

} // namespace yendor
