#include "app/window/map_pointer.h"

#include "app/window/listings.h"
#include "engine/store/session.h"

namespace yendor {

MapPointer::MapPointer(const Session& session, MapCanvas& map, RowList& inView)
    : QObject(&map), session_(&session), map_(&map), inView_(&inView) {
    connect(map_, &MapCanvas::cellClicked, this, &MapPointer::click);
    connect(map_, &MapCanvas::hoverChanged, this, &MapPointer::refresh);
    connect(inView_, &RowList::hoverChanged, this, &MapPointer::refresh);
}

void MapPointer::refresh() {
    const HeroView view = session_->view();
    const ListRow* const row = inView_->hoveredRow();
    const Prompt prompt = session_->prompt();
    std::optional<Point> cell = row != nullptr ? row->cell : map_->hoveredCell();
    if (!cell && prompt.kind == PromptKind::Cell)
        cell = prompt.cursor;
    map_->setCard(cell ? describeCell(view, *cell) : std::nullopt);
    // A path that is being aimed must not be mistaken for the goal.
    std::vector<Mark> aim = aimMarks(view, prompt, cell);
    map_->setMarks(aim.empty() ? goalMarks(view) : std::move(aim));
}

void MapPointer::click(Point cell) {
    const HeroView view = session_->view();
    const Prompt prompt = session_->prompt();
    const PromptKind asked = prompt.kind;
    if (asked == PromptKind::Cell) {
        Q_EMIT clicked({.cell = cell});
        return;
    }
    if (asked == PromptKind::Direction && cell == view.position() && !prompt.choices.empty()) {
        Q_EMIT clicked({.code = prompt.choices.front().key});
        return;
    }
    if (asked == PromptKind::Symbol) {
        if (const std::optional<CellCard> card = describeCell(view, cell))
            Q_EMIT clicked({.code = card->glyph});
        return;
    }
    // A stray click further off must not spend a turn.
    const bool steps = asked == PromptKind::None && adjacent(cell, view.position());
    if (cell != view.position() && (steps || asked == PromptKind::Direction))
        Q_EMIT clicked({.direction = bearing(view.position(), cell)});
}

} // namespace yendor
