#pragma once

#include "editor/document/notice_board.h"
#include "editor/saves/fork_dialog.h"
#include "engine/store/profile.h"

class QAction;
class QMenu;

namespace yendor {

class Inspector;
class OpenSave;
class SaveListView;
class SaveMap;

/// What the Saves tab needs of the rest of the window.
struct SaveSurroundings {
    Profile profile;
    /// Its saves are cleared away by the next playtest.
    std::filesystem::path playtestFolder;
    std::function<std::vector<std::filesystem::path>()> files;
    /// Told of a save that has a new name, after its old one.
    std::function<void(const std::filesystem::path&, const std::filesystem::path&)> renamed;
    /// Null if none is open.
    std::function<std::shared_ptr<const Pack>()> editedPack;
    /// The installed version of a game's pack; null if there is none.
    std::function<std::shared_ptr<const Pack>(const std::string& packId)> installedPack;
    /// Any of them may stand in for a ruined one.
    std::function<std::vector<std::shared_ptr<const Pack>>()> allPacks;
    std::function<void(const std::filesystem::path&)> play;
    /// Adds the level that a game is on to the open pack, as a scenario. Throws Error.
    std::function<void(const Game&)> sendToEditor;
    std::function<void()> leave;
};

/// The Saves tab's menus, and what their entries do.
class SaveCommands : public QObject {
    Q_OBJECT

public:
    struct Parts {
        OpenSave& save;
        SaveListView& list;
        SaveMap& map;
        Inspector& inspector;
    };
    enum class Prefer : std::uint8_t { Edited, Installed };

    SaveCommands(QWidget& workspace, const SaveSurroundings& surroundings, NoticeBoard& notices, Parts parts);

    const QList<QMenu*>& menus() const { return menus_; }
    QMenu& timelineMenu() const { return *menus_[1]; }
    QMenu& editMenu() const { return *menus_[2]; }
    QAction* command(const QString& name) const;

    void playOn(Prefer prefer);
    /// Brings a level into view. One that the hero has left needs everything to be shown.
    void visit(int depth);
    /// With edits to lose, it asks first, and closes the window itself if the user agrees.
    bool mayClose();
    void complain(const QString& failure);

Q_SIGNALS:
    /// The list is out of date. It should go to this file, if one is given.
    void filesChanged(const std::filesystem::path& path);

private:
    using Test = std::function<bool()>;

    QAction* add(QMenu& menu, const char* name, const QString& text, const QKeySequence& key, Test enabled,
                 const std::function<void()>& act);
    QMenu* makeSaveMenu();
    QMenu* makeBranchMenu();
    QMenu* makeViewMenu();
    void attempt(const std::function<void()>& act);
    void tell(const QString& news);
    /// `news` has a place for the file.
    void tellOfFile(const QString& news, const std::optional<std::filesystem::path>& file);
    void enable();

    void duplicate();
    void trash();
    void recover();
    /// Shows everything, after a warning if that would cost a score, and then goes on.
    void reveal(const std::function<void()>& then = {});

    void stepThroughLevels(int way);
    /// A game that is over has no move left in it, so whatever goes on from it first steps back.
    void stepBackFromTheEnd();
    void toggleEditing();
    void escape();

    QWidget* workspace_;
    const SaveSurroundings* surroundings_;
    NoticeBoard* notices_;
    Parts parts_;
    std::vector<std::pair<QAction*, Test>> commands_;
    QList<QMenu*> menus_;
};

} // namespace yendor
