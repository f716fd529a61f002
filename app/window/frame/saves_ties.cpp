#include "app/window/frame/saves_ties.h"

#include "app/window/main_window.h"
#include "editor/saves/saves_workspace.h"
#include "engine/store/disk.h"

namespace yendor {

namespace fs = std::filesystem;

SaveSurroundings surroundingsOf(MainWindow& frame, const Shelf& shelf) {
    MainWindow* const window = &frame;
    return {.profile = shelf.profile(),
            .playtestFolder = shelf.playtestFolder(),
            .files = [shelf] { return shelf.allSaves(); },
            .renamed = [shelf](const fs::path& from, const fs::path& to) { shelf.follow(from, to); },
            .editedPack =
                [window] {
                    const PackDocument& document = window->workshop().document();
                    return document.isOpen() ? document.sharedPack() : nullptr;
                },
            .installedPack = [shelf](const std::string& id) { return shelf.installedPack(id); },
            .allPacks = [shelf] { return shelf.allPacks(); },
            .play =
                [window](const fs::path& path) {
                    const Session* const open = window->play().session();
                    window->showPlay();
                    if (open == nullptr || identityOf(open->path()) != identityOf(path))
                        window->play().open(path);
                },
            .sendToEditor =
                [window, shelf](const Game& game) {
                    window->workshop().follow(shelf.sourceOf(game.pack()));
                    window->workshop().addScenario(game);
                },
            .leave = [window] { window->showPlay(); }};
}

void inspectEnd(MainWindow& window, const fs::path& save) {
    window.inspect(save);
    if (OpenSave& open = window.saves().save(); open.isOpen() && identityOf(open.path()) == identityOf(save))
        open.seek(open.history().lastCommand());
}

} // namespace yendor
