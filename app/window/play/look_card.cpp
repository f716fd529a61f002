#include "app/window/play/look_card.h"

#include "app/window/play/map_marks.h"
#include "editor/base/qt_text.h"
#include "engine/input/describe/information.h"
#include "engine/input/recall/recall_text.h"

namespace yendor {
namespace {

Details detailsOf(const Thing& thing, const HeroView& view, const Recall& recall) {
    switch (thing.kind) {
    case ThingKind::Monster: return briefRecall(view, recall, thing);
    case ThingKind::Item: return objectDetails(view, thing.at);
    case ThingKind::Trap: return trapDetails(view, thing.at);
    case ThingKind::Hero: return heroDetails(view);
    case ThingKind::Magic: break;
    }
    return {};
}

/// `text` has a place for the key.
void addKey(CellCard& card, const Keymap& keymap, Action action, const QString& text) {
    if (const std::string keys = keymap.keysFor({action}); !keys.empty())
        card.keys << text.arg(toQt(keys));
}

/// The keys do these things only to a target that has been picked out, with nothing being asked.
void addKeys(CellCard& card, const Session& session, const Thing* monster, bool chosen) {
    const Keymap& keymap = session.keymap();
    const HeroView view = session.view();
    if (view.status() != Status::Playing || session.prompt().kind != PromptKind::None)
        return;
    if (monster == nullptr) {
        if (chosen && card.at != view.position())
            addKey(card, keymap, Action::Interact, tr("%1: go there"));
        return;
    }
    if (monster->monster)
        addKey(card, keymap, chosen ? Action::Interact : Action::Recall, tr("%1: recall"));
    if (chosen && monster->stance == Stance::Hostile)
        addKey(card, keymap, Action::Throw, tr("%1: throw"));
}

/// Whatever comes first heads the card and is told in full; the rest are only named.
class CardMaker {
public:
    explicit CardMaker(Point at) : at_(at) {}

    bool empty() const { return !card_; }
    void add(char32_t glyph, Color color, const std::string& name, const std::string& state, bool seen) {
        if (card_)
            card_->lines.push_back({tr("Over: %1").arg(translated(name))});
        else
            card_ = CellCard{at_, glyph, color, translated(name),
                             state.empty() && !seen ? tr("out of sight") : translated(state)};
    }
    void tell(const Details& details) {
        for (const TonedLine& line : details) {
            if (card_)
                card_->lines.push_back({translated(line.text), line.tone});
        }
    }
    std::optional<CellCard> take() { return std::move(card_); }

private:
    Point at_;
    std::optional<CellCard> card_;
};

} // namespace

std::optional<CellCard> lookCard(const Session& session, Point at, bool chosen) {
    const HeroView view = session.view();
    std::vector<Thing> things = view.things();
    std::erase_if(things, [&](const Thing& thing) { return thing.at != at; });
    std::ranges::reverse(things);
    CardMaker maker(at);
    for (const Thing& thing : things) {
        const bool told = maker.empty() || at == view.position();
        maker.add(thing.glyph, thing.color, thing.name, thing.state, thing.inSight);
        if (told)
            maker.tell(detailsOf(thing, view, session.recall()));
    }
    if (std::ranges::count(view.goalPlaces(), at) > 0)
        maker.add(goalGlyph, goalColor, "the goal", "", true);
    const CellView cell = view.cell(at);
    const Terrain& terrain = view.pack().terrain[cell.terrain];
    const bool plain = terrain.style == TerrainStyle::Floor || terrain.style == TerrainStyle::Corridor;
    if (cell.terrain && (maker.empty() || !plain || !terrain.effects.empty())) {
        const bool told = maker.empty() || at == view.position();
        maker.add(terrain.glyph, terrain.color, terrain.name, remarkOnGround(view, at), cell.inSight);
        if (told)
            maker.tell(groundDetails(view, at));
    }
    std::optional<CellCard> card = maker.take();
    const bool isMonster = !things.empty() && things.front().kind == ThingKind::Monster;
    if (card)
        addKeys(*card, session, isMonster ? &things.front() : nullptr, chosen);
    return card;
}

} // namespace yendor
