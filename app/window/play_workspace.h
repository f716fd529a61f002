#pragma once

#include "app/window/shelf.h"
#include "editor/workspace.h"

namespace yendor {

class GamePage;
class StartPage;

/// The Play tab: the start page, or one game.
class PlayWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit PlayWorkspace(Shelf shelf);

    QString name() const override { return "Play"; }
    QList<QMenu*> menus() const override;
    bool mayClose() override;

    void play(std::unique_ptr<Session> session);
    /// Leaves any open game, which stays in its file, and fills in `seed` for a new one.
    /// Returns false if the game cannot be left, because it is not saved.
    bool showStart(std::optional<std::uint64_t> seed = std::nullopt);
    /// From the start page, which explains any problem with the file.
    void open(const std::filesystem::path& path);

    /// From the start page, to the game that was just left, if there is one.
    void goBack();

    /// Null on the start page.
    const Session* session() const;

private:
    void present(QWidget* page);
    void announce();

    Shelf shelf_;
    GamePage* game_ = nullptr;
    StartPage* start_ = nullptr;
};

} // namespace yendor
