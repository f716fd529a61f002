#include "editor/levels/pen.h"

#include "editor/base/qt_text.h"

#include <QScopedValueRollback>

namespace yendor {
namespace {

constexpr WordSet<Tool> inked{Tool::Brush, Tool::Line, Tool::Fill};
constexpr WordSet<Tool> twoEnded{Tool::Line, Tool::Room, Tool::Corridor, Tool::Select};

Point cornerOf(Rect box) {
    return {box.left, box.top};
}

/// The nearest corner from which a block of this size lies on the map, or reaches least beyond it.
Point within(const Drawing& drawing, Point corner, Point size = {1, 1}) {
    const Point last = drawing.size() - size;
    return {std::max(0, std::min(corner.x, last.x)), std::max(0, std::min(corner.y, last.y))};
}

} // namespace

Pen::Pen(OpenLevel& level) : level_(&level), ink_(level.pack().rules.floorTerrain) {
    const auto goToStart = [this] {
        box_.reset();
        cursor_ = within(level_->drawing(), level_->drawing().start.value_or(Point{1, 1}));
    };
    goToStart();
    connect(&level, &OpenLevel::opened, this, goToStart);
    connect(&level, &OpenLevel::redrawn, this, [this] {
        if (committing_)
            return;
        forget();
        box_.reset();
        cursor_ = within(level_->drawing(), cursor_);
        Q_EMIT moved();
    });
    connect(&level, &OpenLevel::changed, this, [this] {
        if (!isUsable(pack(), ink_)) {
            ink_ = pack().rules.floorTerrain;
            Q_EMIT equipped();
        }
    });
}

void Pen::forget() {
    trail_.clear();
    grip_.reset();
    floating_.reset();
    stamp_.reset();
    typing_ = {};
    if (std::exchange(preview_, std::nullopt))
        Q_EMIT previewed();
}

void Pen::setTool(Tool tool) {
    if (tool != tool_) {
        forget();
        box_.reset();
    }
    tool_ = tool;
    inkTool_ = inked.has(tool) ? tool : inkTool_;
    Q_EMIT equipped();
    Q_EMIT moved();
}

void Pen::setInk(const Ink& ink) {
    ink_ = ink;
    setTool(inked.has(tool_) ? tool_ : Tool::Brush);
}

void Pen::pickAt(Point cell) {
    if (const std::optional<Ink> ink = inkAt(pack(), level_->drawing(), cell)) {
        ink_ = *ink;
        setTool(inkTool_);
    }
}

void Pen::moveTo(Point cell) {
    cell = within(level_->drawing(), cell);
    if (std::exchange(cursor_, cell) == cell)
        return;
    typing_ = {};
    if (isDown())
        std::ranges::copy(lineBetween(trail_.back(), cell), std::back_inserter(trail_));
    if (isDown() || stamp_)
        preview();
    else if (box_ && box_->width() * box_->height() == 1)
        cancel();
    Q_EMIT moved();
}

void Pen::press() {
    if (isDown() || !level_->drawing().symbols.contains(cursor_))
        return;
    if (!stamp_ && !grip_) {
        forget();
        box_.reset();
    }
    trail_ = {cursor_};
    preview();
    Q_EMIT moved();
}

void Pen::grab() {
    if (tool_ == Tool::Select && !stamp_ && !isDown()) {
        const bool inSelection = box_ && box_->contains(cursor_) && box_->width() * box_->height() > 1;
        if (!inSelection && isOccupied(level_->drawing(), cursor_))
            select(Rect::around(cursor_, 0));
        if (inSelection || isOccupied(level_->drawing(), cursor_))
            grip_ = cursor_ - cornerOf(target());
    }
    press();
}

void Pen::release() {
    if (!isDown())
        return;
    const QString label = strokeLabel();
    const bool stayed = trail_.size() == 1;
    trail_.clear();
    if (std::exchange(grip_, std::nullopt) && stayed) {
        select(Rect::around(cursor_, 0));
        return;
    }
    if (stamp_)
        floating_ = {level_->drawing(), *std::exchange(stamp_, std::nullopt),
                     level_->document().beginGesture()};
    if (tool_ != Tool::Select)
        box_.reset();
    commit(label);
    if (tool_ == Tool::Pick)
        pickAt(cursor_);
}

void Pen::tap() {
    const bool ends = isDown() || stamp_ || !twoEnded.has(tool_);
    press();
    if (ends)
        release();
}

bool Pen::cancel() {
    const bool busy = isDown() || stamp_ || box_;
    const bool typing = tool_ == Tool::Type;
    forget();
    box_.reset();
    if (!busy && typing)
        setTool(Tool::Select);
    Q_EMIT moved();
    return busy || typing;
}

void Pen::preview() {
    try {
        if (stamp_)
            land({level_->drawing(), *stamp_}, cursor_);
        else if (grip_ && trail_.size() > 1)
            land(lift(), cursor_ - *grip_);
        else if (!grip_)
            drawStroke();
    } catch (const Error& error) {
        forget();
        Q_EMIT refused(sentenceOf(error));
    }
    Q_EMIT previewed();
}

void Pen::drawStroke() {
    const Point anchor = trail_.front();
    if (tool_ == Tool::Select || tool_ == Tool::Room)
        box_ = spanning(anchor, cursor_);
    if (tool_ == Tool::Select || tool_ == Tool::Pick || tool_ == Tool::Type)
        return;
    // Assigning, unlike constructing, keeps the memory of the frame before.
    preview_ = level_->drawing();
    Drawing& drawing = *preview_;
    switch (tool_) {
    case Tool::Brush: paint(pack(), drawing, trail_, ink_); break;
    case Tool::Line: paint(pack(), drawing, lineBetween(anchor, cursor_), ink_); break;
    case Tool::Room: drawRoom(pack(), drawing, spanning(anchor, cursor_)); break;
    case Tool::Fill: paint(pack(), drawing, patchAround(drawing, cursor_), ink_); break;
    case Tool::Corridor:
        if (!digCorridor(pack(), drawing, anchor, cursor_))
            Q_EMIT refused(tr("No corridor can be dug to there"));
        break;
    default: isOccupied(drawing, anchor) ? sweep(drawing, trail_) : erase(pack(), drawing, trail_); break;
    }
}

QString Pen::strokeLabel() const {
    const QString ink = translatedName(figureOf(pack(), ink_).name);
    switch (tool_) {
    case Tool::Brush:
        return (std::holds_alternative<TerrainId>(ink_) ? tr("paint %1") : tr("place %1")).arg(ink);
    case Tool::Line: return tr("line of %1").arg(ink);
    case Tool::Room: return tr("draw room");
    case Tool::Corridor: return tr("dig corridor");
    case Tool::Fill: return tr("fill with %1").arg(ink);
    case Tool::Erase: return tr("erase");
    default: return stamp_ ? tr("paste") : tr("move selection");
    }
}

/// The preview goes into the document.
void Pen::commit(const QString& label, Gesture gesture) {
    if (const std::optional<Drawing> result = std::exchange(preview_, std::nullopt)) {
        const QScopedValueRollback own(committing_, true);
        const Pack* const before = &pack();
        try {
            level_->commit(label, *result, gesture);
        } catch (const Error& error) {
            floating_.reset();
            Q_EMIT refused(sentenceOf(error));
        }
        if (&pack() == before)
            Q_EMIT previewed();
    }
    cursor_ = within(level_->drawing(), cursor_);
    Q_EMIT moved();
}

/// What is typed is all that the cell then holds, with floor under it if need be.
void Pen::strike(const Ink& ink) {
    const Gesture run = typing_;
    forget();
    box_.reset();
    margin_ = run ? margin_ : cursor_.x;
    typing_ = run ? run : level_->document().beginGesture();
    Drawing& drawing = preview_.emplace(level_->drawing());
    const std::array cell{cursor_};
    sweep(drawing, cell);
    if (const Terrain* const under = TerrainKey(pack())[drawing.symbols.at(cursor_)];
        under == nullptr || !under->walkable)
        paint(pack(), drawing, cell, pack().rules.floorTerrain);
    paint(pack(), drawing, cell, ink);
    commit(tr("type %1").arg(translatedName(figureOf(pack(), ink).name)), typing_);
}

void Pen::type(char32_t glyph) {
    const std::optional<Ink> ink = figureOf(pack(), ink_).glyph == glyph ? ink_ : inkTyped(pack(), glyph);
    if (!ink) {
        Q_EMIT refused(tr("Nothing in this pack has the glyph %1").arg(toQt(glyph)));
        return;
    }
    strike(*ink);
    cursor_ = within(level_->drawing(), cursor_ + Point{1, 0});
    Q_EMIT moved();
}

void Pen::typeBackspace() {
    cursor_ = within(level_->drawing(), cursor_ - Point{1, 0});
    strike(pack().rules.rockTerrain);
}

void Pen::typeReturn() {
    cursor_ = within(level_->drawing(), {typing_ ? margin_ : cursor_.x, cursor_.y + 1});
    Q_EMIT moved();
}

void Pen::select(Rect box) {
    forget();
    setTool(Tool::Select);
    box = box.clippedTo(level_->drawing().bounds());
    box_ = box.width() > 0 && box.height() > 0 ? std::optional(box) : std::nullopt;
    Q_EMIT moved();
}

bool Pen::takesOnlyThings() const {
    return target().width() * target().height() == 1 && isOccupied(level_->drawing(), cornerOf(target()));
}

Drawing Pen::copy() const {
    if (floating_)
        return floating_->clip;
    Drawing clip = cropped(pack(), level_->drawing(), target());
    if (takesOnlyThings())
        clip.symbols[{0, 0}] = symbolOf(pack(), pack().rules.rockTerrain);
    return clip;
}

Drawing Pen::withoutTarget() const {
    if (floating_)
        return floating_->under;
    Drawing drawing = level_->drawing();
    if (takesOnlyThings())
        sweep(drawing, {{cornerOf(target())}});
    else
        clear(pack(), drawing, target());
    return drawing;
}

void Pen::remove(const QString& label) {
    if (isDown() || stamp_) {
        cancel();
        return;
    }
    Drawing rest = withoutTarget();
    forget();
    preview_ = std::move(rest);
    commit(label);
}

Pen::Floating& Pen::lift() {
    if (!floating_)
        floating_ = {withoutTarget(), copy(), level_->document().beginGesture()};
    return *floating_;
}

void Pen::land(const Floating& floating, Point corner) {
    corner = within(floating.under, corner, floating.clip.size());
    Drawing drawing = floating.under;
    paste(pack(), drawing, floating.clip, corner);
    preview_ = std::move(drawing);
    box_ = spanning(corner, corner + floating.clip.size() - Point{1, 1});
}

void Pen::nudge(Point step) {
    if (isDown() || stamp_ || !level_->drawing().symbols.contains(cursor_))
        return;
    if (!box_)
        select(target());
    const Point from = cornerOf(target());
    land(lift(), from + step);
    cursor_ = cursor_ + cornerOf(target()) - from;
    commit(tr("move selection"), lift().gesture);
}

void Pen::turn(Turning turning) {
    const bool flips = turning == Turning::FlipAcross || turning == Turning::FlipDown;

    if (stamp_) {
        stamp_ = turned(pack(), *stamp_, turning);
        preview();
        Q_EMIT moved();
    } else if (isDown()) {
        return;
    } else if (target().width() * target().height() > 1) {
        const Rect box = target();
        Floating& floating = lift();
        floating.clip = turned(pack(), floating.clip, turning);
        // It turns about its middle. Halving rounds toward zero, so four turns bring it home.
        const Point spare = Point{box.width(), box.height()} - floating.clip.size();
        land(floating, cornerOf(box) + Point{spare.x / 2, spare.y / 2});
        commit(flips ? tr("flip selection") : tr("rotate selection"));
    } else {
        level_->commit(flips ? tr("flip map") : tr("rotate map"), turned(pack(), level_->drawing(), turning));
    }
}

void Pen::hold(Drawing clip) {
    forget();
    setTool(Tool::Select);
    stamp_ = std::move(clip);
    preview();
    Q_EMIT moved();
}

void Pen::toggleLight() {
    if (isDown() || stamp_)
        return;
    forget();
    const bool lit = level_->drawing().lighting.at(cursor_) == Lighting::Lit;
    preview_ = level_->drawing();
    setLighting(pack(), *preview_, cursor_, lit ? Lighting::Dark : Lighting::Lit);
    if (*preview_ == level_->drawing())
        Q_EMIT refused(tr("The cursor is not in a room"));
    commit(lit ? tr("darken room") : tr("light room"));
}

} // namespace yendor
