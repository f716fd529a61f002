#pragma once

#include "app/window/keys/shortcuts.h"
#include "app/window/play_workspace.h"
#include "app/window/workshop.h"

#include <QMainWindow>

class QStackedWidget;

namespace yendor {

class Drawer;
class FileDrops;
class FileMenu;
class HeaderBar;
class LabWorkspace;
class SavesWorkspace;

/// The frame around the workspaces: their tabs, the File menu, the menus of the one in front, and any
/// notices. Give its Play workspace a game or the start page before showing it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Shelf& shelf);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    PlayWorkspace& play() const { return *play_; }
    Workshop& workshop() const { return *workshop_; }
    /// Made when it is first wanted.
    SavesWorkspace& saves();
    NoticeBoard& notices() const { return *notices_; }
    Drawer& drawer() const { return *drawer_; }
    const Shelf& shelf() const { return shelf_; }
    /// Of the menus that are in the bar now.
    std::vector<MenuEntry> menuEntries() const;
    /// A game or a playtest; null if neither is in front.
    const Session* gameInFront() const;
    /// The pack that the tab in front is about; null if there is none, or it cannot be read.
    std::shared_ptr<const Pack> shownPack() const;
    /// The editors' document, holding that pack unless the user is working on another.
    PackDocument& documentInView();

    /// Whether an editor's tab is in front.
    bool isEditing() const;
    bool isPlaying() const;
    void showPlay();
    /// Shows a save in the Saves tab; with none, the one that was in view there.
    void inspect(const std::filesystem::path& path);
    /// Does with any file what suits it and the tab in front.
    void open(const std::filesystem::path& path);
    /// From now on, closing asks nothing, and unsaved work waits for the next launch.
    void expectNoAnswers();

Q_SIGNALS:
    /// Another tab or game is in front.
    void menusShown();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void showEvent(QShowEvent* event) override;

private:
    struct Caption {
        QString subject;
        QString detail;
    };

    Workspace* front() const;
    void addWorkspace(Workspace* workspace);
    void addTabs();
    PackChoice packInView() const;
    LabWorkspace& showLab();
    void chooseTab(int index);
    void bringForward(Workspace* workspace, int tab);
    void showMenus();
    void showKeys();
    void takeUsualSize();
    void remindOfEdits();
    void showCaption();

    Shelf shelf_;
    HeaderBar* header_;
    NoticeBoard* notices_;
    QStackedWidget* workspaces_;
    PlayWorkspace* play_;
    Workshop* workshop_;
    SavesWorkspace* saves_ = nullptr;
    LabWorkspace* lab_ = nullptr;
    FileMenu* fileMenu_;
    QMenu* helpMenu_;
    QList<QAction*> ownHelp_; ///< The entries that it has in every tab.
    Drawer* drawer_;
    FileDrops* drops_ = nullptr;
    std::map<const Workspace*, Caption> captions_;
    bool unattended_ = false;
};

} // namespace yendor
