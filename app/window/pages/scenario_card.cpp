#include "app/window/pages/scenario_card.h"

#include "app/window/keys/key_choices.h"
#include "app/window/pages/page_layout.h"
#include "app/window/play/goal_bar.h"
#include "app/window/play/map_marks.h"
#include "app/window/wording.h"
#include "editor/base/qt_text.h"
#include "editor/document/pack_questions.h"
#include "editor/frame/entry_list.h"
#include "engine/store/pack_file.h"

#include <QPushButton>

namespace yendor {
namespace {

constexpr int mostRowsShown = 5;

} // namespace

struct ScenarioCard::Preview {
    std::optional<MapScene> scene = {}; ///< Nothing if it cannot be played, and then the briefing says why.
    Point hero = {};
    std::vector<Mark> marks = {};
    QString goal = {};
    QString briefing = {};
};

ScenarioCard::ScenarioCard(Shelf shelf)
    : shelf_(std::move(shelf)), list_(makeEntryList("scenarios", tr("Scenarios"))), picture_(new MapCanvas),
      goal_(wrappedLabel("scenarioGoal", theme::font(12, QFont::Bold), theme::accent)),
      briefing_(wrappedLabel("scenarioBriefing", theme::font(12), theme::muted)),
      record_(wrappedLabel("scenarioRecord", theme::font(12), theme::green)),
      play_(theme::button("playScenario", tr("Play"), false)) {
    picture_->setAttribute(Qt::WA_TransparentForMouseEvents);
    picture_->setAccessibleName(tr("The scenario’s map"));
    fillSpareHeight(picture_, 56);
    picture_->setMaximumHeight(150);
    QVBoxLayout* card = makeCard(tr("Scenarios"));
    card->addWidget(list_);
    card->addWidget(picture_, 2);
    card->addWidget(goal_);
    card->addWidget(record_);
    QScrollArea* const briefingArea = scrolling(briefing_, tr("Briefing"));
    fillSpareHeight(briefingArea, 46);
    card->addWidget(briefingArea, 3);
    card->addWidget(play_);
    setLayout(new QVBoxLayout);
    layout()->setContentsMargins({});
    layout()->addWidget(card->parentWidget());
    setFocusProxy(list_);
    theme::follow(this, [this] { fitList(); });
    connect(list_, &QListWidget::currentRowChanged, this, &ScenarioCard::explainChosen);
    connect(list_, &QListWidget::itemDoubleClicked, this, &ScenarioCard::playChosen);
    connect(play_, &QPushButton::clicked, this, &ScenarioCard::playChosen);
}

void ScenarioCard::list(std::span<const PackListing> packs) {
    const Entry* const chosen = chosenOf(entries_, list_);
    const std::optional<Entry> before = chosen != nullptr ? std::optional(*chosen) : std::nullopt;
    list_->clear();
    entries_.clear();
    const std::vector<Solution> solutions = shelf_.solutions();
    for (const PackListing& pack : packs) {
        for (const ScenarioName& scenario : pack.scenarios) {
            const std::optional<int> best = shelf_.bestTurns(solutions, pack, scenario.id);
            entries_.push_back({pack.path, scenario.id, best});
            auto* entry = new QListWidgetItem((best ? "✓ " : "") + levelTitle(scenario.name), list_);
            entry->setData(noteRole, titleOf(pack.about));
            entry->setToolTip(plainToolTip(entry->text() + '\n' + pathText(pack.path)));
        }
    }
    setHidden(entries_.empty());
    if (entries_.empty())
        return;
    fitList();
    choose(before ? before->pack : entries_.front().pack, before ? before->level : LevelPlanId{});
    if (list_->currentRow() < 0)
        list_->setCurrentRow(0);
}

void ScenarioCard::fitList() {
    if (list_->count() > 0)
        list_->setFixedHeight(std::clamp(list_->count(), 2, mostRowsShown) * list_->sizeHintForRow(0) + 4);
}

void ScenarioCard::choose(const std::filesystem::path& pack, LevelPlanId level) {
    const auto best = std::ranges::min_element(entries_, {}, [&](const Entry& entry) {
        return std::tuple(entry.pack != pack, entry.level != level, entry.bestTurns.has_value());
    });
    if (best != entries_.end() && best->pack == pack)
        list_->setCurrentRow(static_cast<int>(best - entries_.begin()));
}

void ScenarioCard::playChosen() {
    if (const Entry* chosen = chosenOf(entries_, list_)) {
        const Entry entry = *chosen; // Playing may list them afresh.
        Q_EMIT playAsked(entry.pack, entry.level);
    }
}

void ScenarioCard::setDefault(bool isDefault) {
    markDefault(play_, tr("Play"), isDefault);
}

ScenarioCard::Preview ScenarioCard::previewOf(const Shelf& shelf, const Entry& entry,
                                              const KeyChoices& keys) {
    try {
        const std::shared_ptr<const Pack> pack = shelf.toPlay(entry.pack, entry.level);
        requirePlayable(*pack, "Its pack");
        const Game game(pack, {.level = entry.level});
        const HeroView view(game);
        return {sceneWithGoal(view), view.position(), goalMarks(view), translated(view.goal()),
                briefingText(view.briefing(), Keymap(*pack, keys))};
    } catch (const std::exception& error) {
        return {.briefing = translated(error.what())};
    }
}

void ScenarioCard::explainChosen() {
    const Entry* const entry = chosenOf(entries_, list_);
    if (entry == nullptr)
        return;
    say(record_, entry->bestTurns ? solvedText(*entry->bestTurns) : QString());
    reader_.run([shelf = shelf_, entry = *entry,
                 keys = chosenKeys()](const std::stop_token&) { return previewOf(shelf, entry, keys); },
                [this](Preview preview) { present(std::move(preview)); });
}

void ScenarioCard::present(Preview preview) {
    picture_->setVisible(preview.scene.has_value());
    say(goal_, preview.scene ? preview.goal : tr("It cannot be played"));
    briefing_->setText(preview.briefing);
    if (!preview.scene)
        return;
    const Focus focus{preview.hero, extended({}, *preview.scene)};
    picture_->setScene(std::move(*preview.scene), focus);
    picture_->setMarks(std::move(preview.marks));
}

} // namespace yendor
