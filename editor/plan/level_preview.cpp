#include "editor/plan/level_preview.h"

#include "editor/base/qt_text.h"
#include "editor/canvas/map_canvas.h"
#include "editor/theme/theme.h"
#include "engine/draw/capture.h"
#include "engine/play/game.h"
#include "engine/world/geography.h"

#include <QBoxLayout>
#include <QLabel>

namespace yendor {
namespace {

struct Glimpse {
    QString caption;
    MapScene scene = {};
};

Glimpse glimpseOf(const std::shared_ptr<const Pack>& pack, std::uint64_t seed, int depth) {
    try {
        const Game game(pack, {.seed = seed, .depth = depth});
        const Level& level = *game.state().level;
        MapScene scene = sceneOf(*pack, planOf(*pack, level, game.state().hero.at));
        scene.setRealm(*pack, level.realm);
        return {tr("%1 in game %2: %3, %4")
                    .arg(translatedName(capitalized(placeName(*pack, seed, depth))), QString::number(seed),
                         trn("%n monster", "%n monsters", std::ssize(level.monsters)),
                         trn("%n item", "%n items", std::ssize(level.items))),
                std::move(scene)};
    } catch (const Error& error) {
        return {tr("It cannot be made: %1.").arg(translated(error.what()))};
    }
}

} // namespace

LevelPreview::LevelPreview(OpenPlan& plan)
    : plan_(&plan), caption_(theme::label({}, theme::font(12), theme::muted)), canvas_(new MapCanvas) {
    caption_->setObjectName("previewCaption");
    caption_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    canvas_->setObjectName("previewMap");
    canvas_->setAccessibleName(tr("Preview of the level"));
    canvas_->setMinimumSize(1, 1);
    canvas_->zoomToFit();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 6, 0, 0);
    column->setSpacing(2);
    column->addWidget(caption_);
    column->addWidget(canvas_, 1);
    connect(&plan, &OpenPlan::changed, this, &LevelPreview::refresh);
    connect(&plan.document(), &PackDocument::problemsChanged, this, &LevelPreview::refresh);
}

void LevelPreview::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void LevelPreview::refresh() {
    const PackDocument& document = plan_->document();
    const std::tuple wanted(document.sharedPack(), plan_->seed(), plan_->depth());
    if (!isVisible() || !document.isChecked() || std::exchange(shown_, wanted) == wanted)
        return;
    const auto present = [this](Glimpse glimpse) {
        caption_->setText(glimpse.caption);
        canvas_->setScene(std::move(glimpse.scene));
    };
    worker_.cancel();
    if (hasErrors(document.problems()))
        present({tr("No level can be made while the pack has errors.")});
    else if (plan_->depth() == 0)
        present({tr("It has no depth, so no game has it.")});
    else
        worker_.run([wanted](const std::stop_token&) { return std::apply(glimpseOf, wanted); }, present);
}

} // namespace yendor
