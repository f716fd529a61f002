#include "engine/bot/common/tables.h"

#include "engine/bot/common/arithmetic.h"

namespace yendor::bot {

namespace {

/// The share of a holder's rounds in which it has got hold.
constexpr double heldShare = 0.1;
constexpr int deepestRecipe = 4;
/// Even that depth would take hours, in a recipe that invokes itself a few hundred times.
constexpr std::size_t mostInvokedEffects = 10'000;

class EffectWalk {
public:
    EffectWalk(const Pack& pack, const EffectVisitor& visit) : pack_(&pack), visit_(&visit) {}

    void through(const Effects& effects, double share, ElementId element, int depth) {
        double worked = 1;
        for (const Effect& effect : effects) {
            const double own = shareOf(effect.guard.chance);
            const double linked = effect.link == Link::Always ? 1
                                  : effect.link == Link::Then ? worked
                                                              : 1 - worked;
            worked = effect.link == Link::Always ? own : worked;
            if (effect.options.overlaps({Option::OnUser, Option::MonstersOnly}))
                continue;
            const double chance = share * own * linked * (effect.options.has(Option::IfHeld) ? heldShare : 1);
            const ElementId as = effect.element ? effect.element : element;
            if (effect.word != EffectWord::Invoke)
                (*visit_)(effect, chance, as);
            else if (depth < deepestRecipe)
                intoRecipes(effect.subjects, chance, as, depth + 1);
        }
    }

private:
    /// One of them is drawn.
    void intoRecipes(const std::vector<int>& recipes, double chance, ElementId element, int depth) {
        for (const int recipe : recipes) {
            const Effects& effects = pack_->recipes[{recipe}].effects;
            invoked_ += 1 + effects.size();
            if (invoked_ > mostInvokedEffects)
                return;
            through(effects, chance / static_cast<double>(recipes.size()), element, depth);
        }
    }

    const Pack* pack_;
    const EffectVisitor* visit_;
    std::size_t invoked_ = 0;
};

} // namespace

void forEachEffect(const Pack& pack, const Effects& effects, const EffectVisitor& visit) {
    EffectWalk(pack, visit).through(effects, 1, {}, 0);
}

} // namespace yendor::bot
