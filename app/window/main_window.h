#pragma once

#include "app/window/play_workspace.h"
#include "app/window/workshop.h"

#include <QMainWindow>

class QStackedWidget;

namespace yendor {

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

    PlayWorkspace& play() const { return *play_; }
    Workshop& workshop() const { return *workshop_; }
    /// Made when it is first wanted.
    SavesWorkspace& saves();
    NoticeBoard& notices() const { return *notices_; }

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

protected:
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
    FileDrops* drops_ = nullptr;
    std::map<const Workspace*, Caption> captions_;
    bool unattended_ = false;
};

} // namespace yendor
