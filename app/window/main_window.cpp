#include "app/window/main_window.h"

#include "app/window/frame/drawer.h"
#include "app/window/frame/file_drops.h"
#include "app/window/frame/file_menu.h"
#include "app/window/frame/file_sorts.h"
#include "app/window/frame/header_bar.h"
#include "app/window/frame/pack_watch.h"
#include "app/window/frame/saves_ties.h"
#include "app/window/help/help_menu.h"
#include "app/window/keys/held_keys.h"
#include "app/window/keys/keyboard.h"
#include "app/window/keys/platform_keys.h"
#include "editor/base/accessible.h"
#include "editor/base/layout.h"
#include "editor/base/qt_text.h"
#include "editor/base/setting.h"
#include "editor/base/tab_order.h"
#include "editor/document/recovery.h"
#include "editor/frame/panels.h"
#include "editor/lab/lab_workspace.h"
#include "editor/saves/saves_workspace.h"
#include "engine/store/pack_file.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QMenuBar>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QTabBar>
#include <QWindow>

namespace yendor {
namespace {

constexpr const char* geometrySetting = "window/geometry";
constexpr const char* openingTopic = "openFailure";
constexpr const char* reminderTopic = "unsavedEdits";
constexpr QSize usualSize{1440, 860};
constexpr QSize smallestSize{800, 540};

constexpr int playTab = 0;
constexpr int savesTab = 5;
constexpr int labTab = 6;
/// Those between Play and Saves are in the order of EditorTab. The tabs are there long before their
/// workspaces are.
constexpr std::array tabNames{QT_TR_NOOP("&Play"),   QT_TR_NOOP("&Monsters"), QT_TR_NOOP("&Items"),
                              QT_TR_NOOP("&Levels"), QT_TR_NOOP("&Rules"),    QT_TR_NOOP("&Saves"),
                              QT_TR_NOOP("L&ab")};

} // namespace

MainWindow::MainWindow(const Shelf& shelf)
    : shelf_(shelf), header_(new HeaderBar), notices_(new NoticeBoard), workspaces_(new QStackedWidget),
      play_(new PlayWorkspace(shelf)), workshop_(new Workshop(shelf, *notices_)),
      fileMenu_(new FileMenu(*this, shelf)), helpMenu_(new QMenu(tr("&Help"), this)),
      drawer_(new Drawer(*this)) {
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(smallestSize);
    setAcceptDrops(true);
    nameComboBoxesAloud(this);
    new HeldKeys(this);
    setCentralWidget(new QWidget);
    QVBoxLayout* const column = columnIn(centralWidget());
    column->addWidget(header_);
    column->addWidget(notices_);
    column->addWidget(workspaces_, 1);

    addWorkspace(play_);
    addWorkspace(workshop_);
    addTabs();
    connect(play_, &PlayWorkspace::editAsked, workshop_, &Workshop::edit);
    connect(play_, &PlayWorkspace::inspectAsked, this, &MainWindow::inspect);
    connect(play_, &PlayWorkspace::endAsked, this,
            [this](const std::filesystem::path& save) { inspectEnd(*this, save); });
    new PackWatch(*this, shelf);
    connect(workshop_, &Workshop::wanted, this,
            [this](EditorTab tab) { bringForward(workshop_, playTab + 1 + static_cast<int>(tab)); });
    connect(workshop_, &Workshop::labAsked, this, [this] { showLab().compareEdits(); });
    connect(&workshop_->keeper(), &PackKeeper::changed, this, &MainWindow::remindOfEdits);
    connect(&header_->playtestButton(), &QPushButton::clicked, workshop_, &Workshop::playtest);
    connect(notices_, &NoticeBoard::keyboardFreed, this, [this] { front()->setFocus(); });
    connect(qApp, &QGuiApplication::commitDataRequest, this,
            [this] { workshop_->keeper().keepForNextTime(); });
    connect(drawer_, &Drawer::dismissed, this, [this] { front()->setFocus(); });
    whenSettingsChange(this, [this] { showKeys(); });
    whenLayoutIsReset(this, [this] { takeUsualSize(); });
    addHelpEntries(*helpMenu_, *this);
    ownHelp_ = helpMenu_->actions();
    showPlay();
    offerRecovery(workshop_->keeper(), *notices_);

    if (!restoreGeometry(QSettings().value(geometrySetting).toByteArray()))
        takeUsualSize();
}

/// Left to itself, Qt would hide the window and delete its parts, oldest first, when this is no longer a
/// MainWindow but still gets their signals.
MainWindow::~MainWindow() {
    hide();

    for (const QObject* const part : std::array<const QObject*, 7>{notices_, drawer_, play_, workshop_,
                                                                   &workshop_->keeper(), saves_, lab_}) {
        if (part != nullptr)
            part->disconnect(this);
    }
    // Each may refer to those after it, and all to the notices.
    delete drawer_;
    delete lab_;
    delete saves_;
    delete workshop_;
    delete play_;
}

void MainWindow::takeUsualSize() {
    setWindowState(Qt::WindowNoState);
    resize(usualSize.boundedTo(screen()->availableSize() - QSize(0, 40)));
}

void MainWindow::addWorkspace(Workspace* workspace) {
    workspaces_->addWidget(workspace);
    connect(workspace, &Workspace::menusChanged, this, &MainWindow::showMenus);
    connect(workspace, &Workspace::detailChanged, this, [this, workspace](const QString& detail) {
        captions_[workspace].detail = detail;
        header_->setDetail(captions_[front()].detail);
    });
    connect(workspace, &Workspace::subjectChanged, this, [this, workspace](const QString& subject) {
        captions_[workspace].subject = subject;
        showCaption();
    });
}

void MainWindow::addTabs() {
    QTabBar& tabs = header_->tabs();
    for (const char* const name : tabNames) {
        const int index = tabs.addTab(plainTitle(tr(name)));
        const QKeySequence key(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index));
        fileMenu_->tabsMenu()
            .addAction(tr(name), key, this, [this, index] { chooseTab(index); })
            ->setObjectName("goTo" + plainTitle(name));
    }
    connect(&tabs, &QTabBar::currentChanged, this, &MainWindow::chooseTab);
    // A click on the tab that is in front ends a playtest.
    connect(&tabs, &QTabBar::tabBarClicked, this, [this](int index) {
        if (index == header_->tabs().currentIndex())
            chooseTab(index);
    });
}

Workspace* MainWindow::front() const {
    return qobject_cast<Workspace*>(workspaces_->currentWidget());
}

bool MainWindow::isEditing() const {
    return front() == workshop_;
}

bool MainWindow::isPlaying() const {
    return front() == play_;
}

void MainWindow::showPlay() {
    bringForward(play_, playTab);
}

SavesWorkspace& MainWindow::saves() {
    if (saves_ == nullptr) {
        saves_ = new SavesWorkspace(surroundingsOf(*this, shelf_), *notices_);
        addWorkspace(saves_);
    }
    return *saves_;
}

void MainWindow::inspect(const std::filesystem::path& path) {
    saves().inspect(path);
    bringForward(saves_, savesTab);
}

LabWorkspace& MainWindow::showLab() {
    PackDocument& document = documentInView();
    if (lab_ == nullptr) {
        lab_ = new LabWorkspace(document, workshop_->keeper(), shelf_.savesFolder());
        addWorkspace(lab_);
        connect(lab_, &LabWorkspace::saveMade, this, &MainWindow::inspect);
        // It works on the workshop's pack.
        captions_[lab_] = captions_[workshop_];
        connect(workshop_, &Workspace::subjectChanged, lab_, &Workspace::subjectChanged);
        connect(workshop_, &Workspace::detailChanged, lab_, &Workspace::detailChanged);
    }
    bringForward(lab_, labTab);
    return *lab_;
}

PackChoice MainWindow::packInView() const {
    if (front() != saves_ || !saves_->save().isOpen())
        return play_->packInView();
    // One of the Lab's games has only a variant of the pack that is being worked on.
    const bool fromLab = saves_->save().history().latest().provenance.marks.has(GameMark::AutoPlayed);
    return fromLab && workshop_->document().isOpen() ? PackChoice{}
                                                     : shelf_.sourceOf(saves_->save().game().pack());
}

void MainWindow::chooseTab(int index) {
    workshop_->document().finishTyping();
    if (index == playTab) {
        if (isEditing())
            play_->offer(workshop_->keeper().file());
        showPlay();
    } else if (index == savesTab) {
        const Session* const game = gameInFront();
        inspect(game != nullptr ? game->path() : "");
    } else if (index == labTab) {
        showLab();
    } else {
        documentInView();
        workshop_->showTab(static_cast<EditorTab>(index - playTab - 1));
    }
}

void MainWindow::bringForward(Workspace* workspace, int tab) {
    {
        const QSignalBlocker quietly(header_->tabs());
        header_->tabs().setCurrentIndex(tab);
    }
    workspaces_->setCurrentWidget(workspace);
    showMenus();
    showCaption();
    workspace->setFocus();
}

/// A menu's keys work only while it is in the bar, which is what keeps the tabs' keys apart.
void MainWindow::showMenus() {
    fileMenu_->suit(isPlaying() && play_->session() != nullptr);
    remindOfEdits();
    header_->playtestButton().setVisible(isEditing() && workshop_->editor() != nullptr);
    menuBar()->clear();
    menuBar()->addMenu(fileMenu_);
    for (QAction* const entry : helpMenu_->actions()) {
        if (!ownHelp_.contains(entry))
            helpMenu_->removeAction(entry);
    }
    for (QMenu* menu : front()->menus()) {
        if (menu->objectName() == "helpEntries")
            helpMenu_->addActions(menu->actions());
        else
            menuBar()->addMenu(menu);
    }
    menuBar()->addMenu(helpMenu_);
    showKeys();
    Q_EMIT menusShown();
}

void MainWindow::showKeys() {
    const Session* const game = gameInFront();
    applyShortcuts(menuEntries(), game != nullptr ? &game->view().pack() : nullptr);
    for (int index = 0; const QAction* const entry : fileMenu_->tabsMenu().actions())
        header_->tabs().setTabToolTip(index++, keyText(entry->shortcut()));
}

std::vector<MenuEntry> MainWindow::menuEntries() const {
    QString scope = playScope;
    if (!isPlaying() && gameInFront() == nullptr)
        scope = isEditing() ? "editors" : front() == saves_ ? "saves" : "lab";
    std::vector<MenuEntry> entries;
    for (const QAction* const title : menuBar()->actions()) {
        const QMenu* const menu = title->menu();
        listEntries(entries, *menu, menu == fileMenu_ || menu == helpMenu_ ? windowScope : scope);
    }
    return entries;
}

const Session* MainWindow::gameInFront() const {
    return isPlaying() ? play_->session() : isEditing() ? workshop_->playtestSession() : nullptr;
}

std::shared_ptr<const Pack> MainWindow::shownPack() const {
    if (isPlaying() && play_->session() != nullptr)
        return play_->session()->sharedPack();
    if (front() == saves_ && saves_->save().isOpen())
        return saves_->save().game().sharedPack();
    if (!isPlaying() && workshop_->document().isOpen())
        return workshop_->document().sharedPack();
    try {
        const PackChoice choice = play_->packInView();
        return choice.pack || choice.file.empty() ? choice.pack
                                                  : std::make_shared<Pack>(readPackFile(choice.file));
    } catch (const Error&) {
        return nullptr;
    }
}

PackDocument& MainWindow::documentInView() {
    if (!isEditing() && front() != lab_)
        workshop_->follow(packInView());
    return workshop_->document();
}

/// The start page plays files, which may surprise someone who has just come from editing one.
void MainWindow::remindOfEdits() {
    PackKeeper* const keeper = &workshop_->keeper();
    if (!isPlaying() || play_->session() != nullptr || !workshop_->document().isModified()) {
        notices_->withdraw(reminderTopic);
        return;
    }
    const auto save = [this, keeper] {
        if (keeper->save())
            play_->offer(keeper->file());
    };
    notices_->post(reminderTopic, {Notice::Kind::News,
                                   tr("Save “%1” to begin a game with your edits.").arg(keeper->name()),
                                   {{"saveEdits", tr("Sa&ve"), save}}});
}

void MainWindow::showCaption() {
    const auto& [subject, detail] = captions_[front()];
    header_->setDetail(detail);

    setWindowTitle(subject.isEmpty() ? "Yendor" : plainWindowTitle(subject) + " — Yendor");
}

void MainWindow::open(const std::filesystem::path& path) {
    notices_->withdraw(openingTopic);
    try {
        const FileSort sort = sortOf(path);
        if (sort == FileSort::Results) {
            showLab().openResults(path);
        } else if (sort == FileSort::SavedGame && front() == saves_) {
            inspect(std::filesystem::absolute(path));
        } else if (sort == FileSort::SavedGame || (sort == FileSort::Pack && !isEditing())) {
            showPlay();
            sort == FileSort::Pack ? play_->introduce(path) : play_->open(path);
            fileMenu_->addRecent(path);
        } else if (sort != FileSort::Other) {
            workshop_->edit(wholeOf(path));
        } else if (!isEditing() || !workshop_->import(path)) {
            fail("{} is not a pack or a saved game. To import a table or maps, drop the file on an editor.",
                 shown(path));
        }
    } catch (const Error& error) {
        notices_->post(openingTopic, {Notice::Kind::Failure, translated(error.what())});
    }
}

void MainWindow::showEvent(QShowEvent* /*event*/) {
    if (drops_ != nullptr)
        return;
    drops_ = new FileDrops(*windowHandle(), [this](const std::filesystem::path& path) { open(path); });
    windowHandle()->installEventFilter(this);
}

/// A press gets this far only if no shortcut has taken it.
bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress || watched != windowHandle())
        return false;
    const auto& press = *static_cast<QKeyEvent*>(event);
    const QKeySequence chord = digitChordOf(press);
    const Session* const game = gameInFront();
    if (press.key() == Qt::Key_Escape && drawer_->page() != nullptr && !drawer_->hasKeyboard() &&
        game != nullptr && game->prompt().kind == PromptKind::None && !game->busy() &&
        QApplication::activePopupWidget() == nullptr) {
        drawer_->dismiss();
        return true;
    }
    return !chord.isEmpty() && !drawer_->hasKeyboard() &&
           (game == nullptr || !shadows(game->keymap(), press.keyCombination())) &&
           triggerShortcut(menuEntries(), chord);
}

bool MainWindow::focusNextPrevChild(bool next) {
    return tabThrough(*this, next);
}

void MainWindow::expectNoAnswers() {
    unattended_ = true;
    workshop_->keeper().keepForNextTime();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    // The workshop is asked last, since its consent may discard work.
    const bool gameIsSafe = play_->mayClose();
    if (!gameIsSafe)
        showPlay();
    const bool editsAreSafe = !gameIsSafe || unattended_ || saves_ == nullptr || saves_->mayClose();
    if (!editsAreSafe)
        bringForward(saves_, savesTab);
    const bool agreed = gameIsSafe && editsAreSafe && !unattended_ && workshop_->mayClose();
    // A logout may have come while the question was open, and cancelled it.
    event->setAccepted(agreed || (gameIsSafe && unattended_));
    if (event->isAccepted())
        QSettings().setValue(geometrySetting, saveGeometry());
}

} // namespace yendor
