#include "app/window/main_window.h"

#include "app/window/held_keys.h"
#include "editor/canvas/theme.h"
#include "editor/qt_text.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QPainter>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QTabBar>

namespace yendor {
namespace {

constexpr const char* geometrySetting = "window/geometry";
constexpr QSize usualSize{1440, 860};
constexpr QSize smallestSize{800, 540};

} // namespace

/// Text that changes every turn. A QLabel would lay the whole window out again each time.
class MainWindow::Detail : public QWidget {
public:
    Detail() { setAttribute(Qt::WA_OpaquePaintEvent); }

    void setText(const QString& text) {
        if (std::exchange(text_, text) != text)
            update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), theme::panel);
        theme::drawLine(painter, rect().adjusted(0, 0, -theme::margin, -2), text_, theme::font(),
                        theme::muted, Qt::AlignRight);
    }

private:
    QString text_;
};

MainWindow::MainWindow(const Shelf& shelf)
    : tabs_(new QTabBar), detail_(new Detail), workspaces_(new QStackedWidget),
      fileMenu_(new QMenu("&File", this)), play_(new PlayWorkspace(shelf)) {
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(smallestSize);
    new HeldKeys(this);
    tabs_->setFocusPolicy(Qt::NoFocus);
    tabs_->setDrawBase(false);
    tabs_->setUsesScrollButtons(false);
    tabs_->setFont(theme::font(14, QFont::Bold));
    auto* header = new QHBoxLayout;
    header->setContentsMargins(12, 0, 0, 0);
    header->addWidget(tabs_);
    header->addWidget(detail_, 1);
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(header);
    column->addWidget(workspaces_, 1);

    buildFileMenu(shelf);
    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
        workspaces_->setCurrentIndex(index);
        showMenus();
    });
    addWorkspace(play_);

    if (!restoreGeometry(QSettings().value(geometrySetting).toByteArray()))
        resize(usualSize.boundedTo(screen()->availableSize() - QSize(0, 40)));
}

void MainWindow::addWorkspace(Workspace* workspace) {
    workspaces_->addWidget(workspace);
    tabs_->addTab(workspace->name());
    connect(workspace, &Workspace::menusChanged, this, &MainWindow::showMenus);
    connect(workspace, &Workspace::detailChanged, detail_, &Detail::setText);
    connect(workspace, &Workspace::subjectChanged, this, [this](QString subject) {
        // In a title, a single [*] is Qt's place for the mark of unsaved changes.
        setWindowTitle(subject.isEmpty() ? "Yendor" : subject.replace("[*]", "[*][*]") + " — Yendor");
    });
}

void MainWindow::buildFileMenu(const Shelf& shelf) {
    const auto add = [this](const QString& text, const QKeySequence& key, auto act) {
        fileMenu_->addAction(text, key, this, act)->setAutoRepeat(false);
    };
    add("New or unfinished &game", Qt::CTRL | Qt::Key_G, [this] { play_->showStart(); });
    add("&Open a saved game…", Qt::CTRL | Qt::Key_O, [this, shelf] { chooseFile(shelf.savesFolder()); });
    fileMenu_->addSeparator();
    add("&New window", Qt::CTRL | Qt::SHIFT | Qt::Key_N, [shelf] {
        auto* window = new MainWindow(shelf);
        window->setAttribute(Qt::WA_DeleteOnClose);
        window->play().showStart();
        window->show();
    });
    add("&Full screen", Qt::Key_F11, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    add("&Close window", Qt::CTRL | Qt::Key_W, [this] { close(); });
    add("E&xit", Qt::CTRL | Qt::Key_Q, &QApplication::closeAllWindows);
}

void MainWindow::showMenus() {
    menuBar()->clear();
    menuBar()->addMenu(fileMenu_);
    for (QMenu* menu : qobject_cast<Workspace*>(workspaces_->currentWidget())->menus())
        menuBar()->addMenu(menu);
}

void MainWindow::chooseFile(const std::filesystem::path& folder) {
    // The game is put away first, so the dialog covers no map.
    if (!play_->showStart())
        return;
    const QString path = QFileDialog::getOpenFileName(this, "Open a saved game", pathText(folder),
                                                      "Saved games (*.ysave);;All files (*)");
    if (path.isEmpty())
        play_->goBack();
    else
        play_->open(toPath(path));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    for (int index = 0; index < workspaces_->count(); ++index) {
        if (!qobject_cast<Workspace*>(workspaces_->widget(index))->mayClose()) {
            tabs_->setCurrentIndex(index);
            event->ignore();
            return;
        }
    }
    QSettings().setValue(geometrySetting, saveGeometry());
}

} // namespace yendor
