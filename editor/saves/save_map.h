#pragma once

#include "editor/canvas/map_canvas.h"
#include "engine/inspect/dossier.h"

namespace yendor {

class OpenSave;

/// With everything shown, what is out of the hero's sight is still unlit. A kept level is lit throughout.
MapScene sceneOf(const Game& game, const Dossier& dossier);

/// The level at the moment in view, with the selected thing marked.
class SaveMap : public MapCanvas {
    Q_OBJECT

public:
    explicit SaveMap(OpenSave& save);

    /// The last cell to be clicked, if it held nothing and nothing has been selected since.
    std::optional<Point> chosenCell() const { return chosenCell_; }

Q_SIGNALS:
    void picked(yendor::SubjectKey key);

private:
    void refresh();
    void showSelection();
    void showCard();
    void pick(Point cell);
    /// The topmost first.
    std::vector<const Subject*> subjectsAt(Point cell) const;

    OpenSave* save_;
    std::pair<int, Knowledge> framed_{0, Knowledge::Hero};
    Rect explored_; ///< It only grows while the depth stays, so that stepping does not rescale the map.
    std::optional<Point> chosenCell_;
};

} // namespace yendor
