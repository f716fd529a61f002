#include "app/window/play/map_pointer.h"

#include "app/window/docks/row_list.h"
#include "app/window/play/look_card.h"
#include "app/window/play/map_marks.h"
#include "editor/canvas/level_chart.h"
#include "engine/input/lookup/places.h"
#include "engine/input/orders/deeds.h"
#include "engine/input/orders/trading.h"
#include "engine/store/session.h"

#include <QMouseEvent>

namespace yendor {
namespace {

/// Half the size of the plate that the overview draws a landmark on.
constexpr double plateReach = 9;

bool isDestination(Point cell, const HeroView& view) {
    const Terrain& terrain = view.pack().terrain[view.cell(cell).terrain];
    return terrain.id && (terrain.stairs || terrain.id == view.pack().rules.gateTerrain ||
                          buildingBehind(view.pack(), terrain.id) != nullptr);
}

} // namespace

MapPointer::MapPointer(const Session& session, MapCanvas& map, LevelChart& overview, RowList& inView)
    : QObject(&map), session_(&session), map_(&map), overview_(&overview), inView_(&inView) {
    connect(map_, &MapCanvas::cellClicked, this, [this](Point cell) {
        if (std::exchange(pressed_, false))
            click(cell);
    });
    connect(map_, &MapCanvas::hoverChanged, this, &MapPointer::refresh);
    connect(inView_, &RowList::pointedRowChanged, this, &MapPointer::refresh);
    map_->installEventFilter(this);
    overview_->installEventFilter(this);
}

void MapPointer::refresh() {
    const Prompt prompt = session_->prompt();
    const std::optional<Target> target = session_->targeting().chosen(session_->view());
    std::optional<Point> chosen = target ? std::optional(target->at) : prompt.target;
    if (prompt.kind == PromptKind::Cell)
        chosen = prompt.cursor;
    const ListRow* const row = inView_->pointedRow();
    const std::optional<Point> hovered = row != nullptr ? row->cell : map_->hoveredCell();
    const std::optional<Point> cell = hovered ? hovered : chosen;
    // While aiming, a card would only hide the path.
    const bool carded = hovered || (cell && !prompt.aiming);
    map_->setCard(carded ? lookCard(*session_, *cell, cell == chosen && prompt.kind == PromptKind::None)
                         : std::nullopt);
    map_->setMarks(marksFor(prompt, cell));
    inView_->pickOut(chosen);
}

std::vector<Mark> MapPointer::marksFor(const Prompt& prompt, std::optional<Point> pointed) const {
    const HeroView view = session_->view();
    const bool astray = pointed && pointed == prompt.target && !prompt.inLine;
    // A path that is being aimed must not be mistaken for the goal.
    std::vector<Mark> marks = aimMarks(view, prompt, astray ? std::nullopt : pointed);
    if (marks.empty())
        marks = goalMarks(view);
    if (view.status() != Status::Playing)
        return marks;
    const std::optional<Target> chosen = session_->targeting().chosen(view);
    const bool picksMonster = chosen && chosen->creature && chosen->at == pointed;
    if (pointed && !picksMonster && !session_->busy() &&
        (prompt.kind == PromptKind::None || prompt.travels)) {
        for (const Point step : session_->routeTo(*pointed))
            marks.push_back({step, step == pointed, MarkStyle::Route});
    }
    if (prompt.target)
        marks.push_back({*prompt.target, true, MarkStyle::Target});
    else if (const std::optional<Thing> last = session_->targeting().remembered(view))
        marks.push_back({last->at, picksMonster, MarkStyle::Target});
    return marks;
}

void MapPointer::click(Point cell) {
    const HeroView view = session_->view();
    const Prompt prompt = session_->prompt();
    switch (prompt.kind) {
    case PromptKind::None:
    case PromptKind::Count: Q_EMIT commanded(orderAt(cell, view)); break;
    case PromptKind::Cell: Q_EMIT keyed({.cell = cell}); break;
    case PromptKind::Direction:
        if (cell != view.position())
            Q_EMIT keyed({.direction = bearing(view.position(), cell), .cell = cell});
        else if (!prompt.choices.empty())
            Q_EMIT keyed({.code = prompt.choices.front().key});
        break;
    case PromptKind::Symbol:
        if (const std::optional<CellCard> card = lookCard(*session_, cell, false))
            Q_EMIT keyed({.code = card->glyph});
        break;
    default: break;
    }
}

/// At a prompt it cancels, where that costs nothing.
void MapPointer::rightClick() {
    const Prompt prompt = session_->prompt();
    const std::optional<Point> cell = map_->hoveredCell();
    if (prompt.kind != PromptKind::None) {
        if (prompt.refusal == Prompt{}.refusal)
            Q_EMIT keyed({.code = Key::escape});
    } else if (cell) {
        const QRect box = map_->rectOf(*cell).toRect();
        Q_EMIT menuAsked(*cell, {map_->mapToGlobal(box.topLeft()), box.size()});
    }
}

/// Its cells are too small to hit, so a landmark takes any click on its plate.
void MapPointer::clickOverview(QPointF position) {
    const HeroView view = session_->view();
    std::optional<Point> best;
    std::pair nearest(true, plateReach);
    view.bounds().forEach([&](Point cell) {
        const double distance = QLineF(overview_->rectOf(cell).center(), position).length();
        if (distance > plateReach || !view.pack().terrain[view.cell(cell).terrain].walkable)
            return;
        if (const std::pair rank(!isDestination(cell, view), distance); rank < nearest) {
            nearest = rank;
            best = cell;
        }
    });
    if (best && best != view.position())
        Q_EMIT commanded({.action = Action::Travel, .at = best});
}

bool MapPointer::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick)
        pressed_ = true;
    if (type != QEvent::MouseButtonRelease || !pressed_)
        return false;
    const auto& mouse = *static_cast<QMouseEvent*>(event);
    if (watched == map_ && mouse.button() == Qt::LeftButton)
        return false;
    pressed_ = false;
    if (watched == overview_ && mouse.button() == Qt::LeftButton)
        clickOverview(mouse.position());
    else if (watched == map_ && mouse.button() == Qt::RightButton)
        rightClick();
    return false;
}

} // namespace yendor
