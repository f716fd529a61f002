#pragma once

#include "editor/base/workspace.h"
#include "editor/saves/open_save.h"
#include "editor/saves/save_commands.h"

class QLabel;
class QComboBox;
class QPushButton;
class QSplitter;
class QStackedWidget;

namespace yendor {

class Inspector;
class SaveListView;
class SaveMap;
class StatusLine;

/// The Saves tab: a list of games, and one of them at any turn.
class SavesWorkspace : public Workspace {
    Q_OBJECT

public:
    SavesWorkspace(SaveSurroundings surroundings, NoticeBoard& notices);
    ~SavesWorkspace() override;
    Q_DISABLE_COPY_MOVE(SavesWorkspace)

    QString name() const override { return tr("Saves"); }
    QList<QMenu*> menus() const override { return commands_->menus(); }
    bool mayClose() override { return commands_->mayClose(); }

    OpenSave& save() { return save_; }
    /// Lists the saves afresh, and shows this one, wherever it is; with none, the one in view or else the
    /// last played. An edit that is under way stays in view.
    void inspect(const std::filesystem::path& path = {});
    /// The same, and then asks whether to play on from its end under the installed version of its pack.
    void offerInstalledPack(const std::filesystem::path& path);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeOpenPage();
    QWidget* makeMapPanel();
    QWidget* makeClosedPage();
    std::string stakeOf(const SavedGame& saved) const;
    void refresh();
    void showStanding();
    void listLevels();
    void shareRoom();

    SaveSurroundings surroundings_;
    OpenSave save_;
    std::vector<std::filesystem::path>
        visitors_; ///< Opened from elsewhere, and listed until the window closes.
    std::filesystem::path awaitingOffer_;
    SaveListView* list_;
    SaveMap* map_;
    Inspector* inspector_;
    SaveCommands* commands_;
    QStackedWidget* pages_;
    QLabel* closedText_;
    QPushButton* recover_ = nullptr;
    QPushButton* heroView_ = nullptr;
    QPushButton* wholeView_ = nullptr;
    QPushButton* pin_ = nullptr;
    QPushButton* edit_ = nullptr;
    QPushButton* playOn_ = nullptr;
    QComboBox* level_ = nullptr;
    QLabel* trouble_;
    QSplitter* across_ = nullptr;
    QSplitter* down_ = nullptr;
    StatusLine* status_;
};

} // namespace yendor
