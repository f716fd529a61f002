#pragma once

#include "app/window/shelf.h"

#include <QMenu>

namespace yendor {

class MainWindow;

/// The first menu, which every tab has.
class FileMenu : public QMenu {
public:
    FileMenu(MainWindow& window, Shelf shelf);

    /// A game may have its own use for the editor's keys, so they rest while one is in front.
    void suit(bool inGame);
    void addRecent(const std::filesystem::path& path);
    /// For the window to fill.
    QMenu& tabsMenu() const { return *tabs_; }

private:
    QAction* add(const char* name, const QString& text, const QKeySequence& key,
                 const std::function<void()>& act);
    void addPackEntries();
    void addWindowEntries();
    void toggleSettings();
    void listRecent();
    void chooseFile();
    void importPackText();
    void recover();

    MainWindow* window_;
    Shelf shelf_;
    QMenu* recent_;
    QMenu* tabs_;

    QList<QAction*> forOpenPack_;
};

} // namespace yendor
