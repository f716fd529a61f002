#pragma once

#include "app/window/shelf.h"
#include "editor/base/worker.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace yendor {

class MapCanvas;

/// Lists scenarios, and shows the chosen one as its hero will find it. It is hidden while there are none.
class ScenarioCard : public QWidget {
    Q_OBJECT

public:
    explicit ScenarioCard(Shelf shelf);

    /// The chosen scenario stays chosen, if it is still there.
    void list(std::span<const PackListing> packs);
    /// Chooses one of a pack's: this level, or else its first that is unsolved.
    void choose(const std::filesystem::path& pack, LevelPlanId level = {});
    void playChosen();
    /// Whether Enter stands for its button.
    void setDefault(bool isDefault);

Q_SIGNALS:
    void playAsked(const std::filesystem::path& pack, yendor::LevelPlanId level);

private:
    struct Entry {
        std::filesystem::path pack;
        LevelPlanId level;
        std::optional<int> bestTurns;
    };
    struct Preview;

    static Preview previewOf(const Shelf& shelf, const Entry& entry, const KeyChoices& keys);
    void fitList();
    void explainChosen();
    void present(Preview preview);

    Shelf shelf_;
    std::vector<Entry> entries_;
    QListWidget* list_;
    MapCanvas* picture_;
    QLabel* goal_;
    QLabel* briefing_;
    QLabel* record_;
    QPushButton* play_;
    Worker reader_; ///< A whole pack can take too long to read between two keys.
};

} // namespace yendor
