#include "editor/levels/open_level.h"

#include "engine/draw/planning.h"

namespace yendor {
namespace {

bool drawnAlike(const LevelPlan& a, const LevelPlan& b) {
    const auto drawn = [](const LevelPlan& plan) {
        return std::tie(plan.map, plan.start, plan.dark, plan.things, plan.goalPlaces, plan.role);
    };
    return &a == &b || drawn(a) == drawn(b);
}

} // namespace

OpenLevel::OpenLevel(PackDocument& document) : document_(&document), pack_(document.sharedPack()) {
    connect(&document, &PackDocument::changed, this, &OpenLevel::follow);
    connect(&document, &PackDocument::replaced, this, [this] { open({}); });
    open({});
}

void OpenLevel::open(LevelPlanId id) {
    pack_ = document_->sharedPack();
    id_ = pack_->levels.contains(id) ? id : pack_->levels.empty() ? LevelPlanId{} : pack_->levels.row(0).id;
    reload();
    Q_EMIT opened();
    Q_EMIT redrawn();
    Q_EMIT changed();
}

void OpenLevel::follow() {
    const std::shared_ptr<const Pack> before = std::exchange(pack_, document_->sharedPack());
    const Table<LevelPlan>& levels = pack_->levels;
    if (!levels.contains(id_) && (id_ || !levels.empty())) {
        const std::size_t place = std::min(before->levels.indexOf(id_).value_or(0), levels.size() - 1);
        open(levels.empty() ? LevelPlanId{} : levels.row(place).id);
        return;
    }
    if (!drawnAlike(before->levels[id_], plan()) || before->terrain != pack_->terrain ||
        before->rules.rockTerrain != pack_->rules.rockTerrain) {
        reload();
        Q_EMIT redrawn();
    }
    Q_EMIT changed();
}

void OpenLevel::reload() {
    try {
        drawing_ = id_ ? drawingOf(pack(), plan()) : Drawing{};
    } catch (const Error&) {
        drawing_ = {}; // The pack's problems say why.
    }
    access_ = accessOf(pack(), plan(), drawing_.symbols);
}

void OpenLevel::commit(const QString& label, const Drawing& drawing, Gesture gesture) {
    if (id_ && drawing != drawing_) {
        document_->edit(
            label, {TableId::Levels, id_.value, "map"},
            [&](Pack& pack) { store(pack, drawing, pack.levels.edit(id_)); }, gesture);
    }
}

void OpenLevel::add(const QString& label, const LevelPlan& level) {
    Pack result = document_->pack();
    const LevelPlanId id = addLevel(result, level);
    document_->commit(label, {TableId::Levels, id.value}, std::move(result));
    open(id);
}

} // namespace yendor
