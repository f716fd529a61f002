#pragma once

#include "app/window/shelf.h"
#include "editor/base/workspace.h"

namespace yendor {

class GamePage;

class StartPage;

/// The Play tab: the start page or one game, and over either, the scores or a pack that has just been opened.
class PlayWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit PlayWorkspace(Shelf shelf);

    QString name() const override { return tr("Play"); }
    QList<QMenu*> menus() const override;
    bool mayClose() override;

    void play(std::unique_ptr<Session> session);
    /// Leaves any open game, which stays in its file, and fills in `seed` for a new one.
    /// Returns false if the game cannot be left, because it is not saved.
    bool showStart(std::optional<std::uint64_t> seed = std::nullopt);
    /// From the start page, which explains any problem with the file.
    void open(const std::filesystem::path& path);
    /// Shows what a pack is, with Play and Edit. Any game stays open behind it.
    void introduce(const std::filesystem::path& path);
    /// Likewise the scores, on the pack in view.
    void showScores();
    /// Leaves any open game first.
    void beginTutorial();

    /// Chooses a pack on the start page, if that is open and lists it.
    void offer(const std::filesystem::path& pack);
    /// From the start page, to the game that was just left, if there is one.
    void goBack();

    /// Null on the start page.
    const Session* session() const;
    /// The pack that is being played, or that is chosen.
    PackChoice packInView() const;

Q_SIGNALS:
    void editAsked(const std::filesystem::path& path);
    void inspectAsked(const std::filesystem::path& path);
    /// The same, at the game's last moment.
    void endAsked(const std::filesystem::path& path);
    /// Another game is open, or none.
    void gameChanged();

private:
    /// Begins the open game's first level again, with the pack that the game holds.
    void retry(bool sameSeed);
    void cover(QWidget* page);
    void uncover();
    void present(QWidget* page);
    void announce();

    Shelf shelf_;
    GamePage* game_ = nullptr;
    StartPage* start_ = nullptr;
    QWidget* cover_ = nullptr;
    std::filesystem::path introduced_; ///< The pack that the cover is about, if it is about one.
};

} // namespace yendor
