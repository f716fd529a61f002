#pragma once

#include "app/window/play_workspace.h"

#include <QMainWindow>

class QStackedWidget;
class QTabBar;

namespace yendor {

/// The frame around the workspaces: their tabs, the File menu, and the menus of the one in front.
/// Give its Play workspace a game or the start page before showing it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Shelf& shelf);

    PlayWorkspace& play() const { return *play_; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    class Detail;

    void addWorkspace(Workspace* workspace);
    void buildFileMenu(const Shelf& shelf);
    void showMenus();
    void chooseFile(const std::filesystem::path& folder);

    QTabBar* tabs_;
    Detail* detail_;
    QStackedWidget* workspaces_;
    QMenu* fileMenu_;
    PlayWorkspace* play_;
};

} // namespace yendor
