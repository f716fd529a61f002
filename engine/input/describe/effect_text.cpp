#include "engine/input/describe/effect_text.h"

#include "engine/content/schema.h"
#include "engine/input/describe/outfitter.h"

#include <set>

namespace yendor {
namespace {

using enum EffectWord;

/// Recipes may invoke one another, in a loop too.
constexpr int deepestRecipe = 3;
constexpr std::size_t mostSentences = 6;

/// `{}` stands for the rows that the effect names. The rest have their own help, which is written for
/// whoever makes a pack but still says what they do.
constexpr auto plainly = std::to_array<std::pair<EffectWord, std::string_view>>({
    {Sacrifice, "It spends half your hit points to hurt the monsters near you."},
    {Feed, "It stills hunger."},
    {Cure, "It ends being {}."},
    {Ease, "It helps against being {}."},
    {Shorten, "It helps against being {}."},
    {Drain, "It lowers {}."},
    {Raise, "It raises {}."},
    {Restore, "It restores {}."},
    {DrainLevel, "It drains a level."},
    {RaiseLevel, "It gives you a level."},
    {Rust, "It rusts armour."},
    {EnchantWeapon, "It improves your weapon, and lifts its curse."},
    {Improve, "It improves a piece of your gear, and lifts its curse."},
    {Corrode, "It damages a piece of your gear."},
    {Proof, "It guards a piece of your gear against rust."},
    {Destroy, "It destroys a piece of your gear."},
    {Burn, "It burns things in your pack."},
    {Soak, "It soaks things in your pack."},
    {Identify, "It identifies something that you carry."},
    {Detect, "It shows where things lie: {}."},
    {Sense, "It shows monsters for a moment: {}."},
    {Map, "It shows the plan of the level."},
    {Light, "It lights up the room."},
    {Darken, "It darkens the room."},
    {Teleport, "It teleports."},
    {Pull, "It pulls a monster to your side."},
    {Fall, "It drops you to a deeper level."},
    {ChangeDepth, "It sends you to another depth."},
    {Summon, "It summons monsters."},
    {Conjure, "It summons monsters."},
    {Swarm, "It summons monsters."},
    {Polymorph, "It changes a creature into another kind."},
    {Cancel, "It takes away a creature's powers."},
    {Genocide, "It wipes out a kind of monster."},
    {Tame, "It tames."},
    {Call, "It calls your pets."},
    {EffectWord::Recall, "It brings your pets to your side."},
    {Lull, "It puts monsters to sleep."},
    {Incite, "It hastens the monsters near you."},
    {Dig, "It digs a tunnel."},
    {Hew, "It digs, slowly."},
    {Forget, "It makes you forget the map."},
    {Shackle, "It chains you to an iron ball."},
    {Mirror, "It makes images of you that draw blows."},
    {Scry, "It shows a place of your choice."},
    {Recharge, "It recharges something that you carry."},
    {Lay, "It leaves something at your feet: {}."},
    {Spread, "It covers the ground: {}."},
    {Disarm, "It removes the traps near you."},
    {SetTrap, "It sets a trap."},
});

/// These only serve the others.
constexpr WordSet<EffectWord> unremarkable{Say, Aim, SpendCharge, Wake, Release, Retch, Rumor, Honor};

std::string damageSentence(Dice dice, int level) {
    return fmt::format("It does {} damage.", spanText(dice.lowest(level), dice.highest(level)));
}

std::string sentenceFor(const Pack& pack, const Effect& effect, int level, bool onSelf) {
    std::string rows;
    for (const int subject : effect.subjects)
        appendListed(rows, nameOfRow(pack, wordOf(effect.word).subjectTable, subject));
    const std::string amount = spanText(effect.amount.lowest(level), effect.amount.highest(level));
    const bool plainAmount = effect.terms.empty();
    switch (effect.word) {
    case Damage:
    case Strike:
        if (!plainAmount)
            return "It does damage.";
        return effect.element
                   ? fmt::format("It does {} damage as {}.", amount, pack.elements[effect.element].name)
                   : damageSentence(effect.amount, level);
    case Heal: return plainAmount ? fmt::format("It heals {} hit points.", amount) : "It heals.";
    case Inflict:
        return onSelf ? fmt::format("It can leave you {}.", rows)
                      : fmt::format("It can leave a monster {}.", rows);
    default: break;
    }
    const auto* const found = std::ranges::find(plainly, effect.word, &decltype(plainly)::value_type::first);
    return found != plainly.end() ? replaced(std::string(found->second), "{}", rows)
                                  : std::string(wordOf(effect.word).help);
}

/// Gathers sentences, each once.
class Sentences {
public:
    Sentences(const Pack& pack, int level) : pack_(&pack), level_(level) {}

    void add(std::string_view sentence) {
        if (sentences_.size() < mostSentences && std::ranges::count(sentences_, sentence) == 0)
            sentences_.emplace_back(sentence);
    }

    void add(const Effects& effects, bool onSelf, int depth = 0) {
        for (const Effect& effect : effects) {
            if (unremarkable.has(effect.word) ||
                effect.options.has(onSelf ? Option::MonstersOnly : Option::HeroOnly))
                continue;
            if (effect.word != Invoke)
                add(sentenceFor(*pack_, effect, level_, onSelf || effect.options.has(Option::OnUser)));
            else if (effect.subjects.size() > 1 || depth == deepestRecipe)
                add("It does one of several things.");
            else if (!effect.subjects.empty() && told_.emplace(effect.subjects.front(), onSelf, depth).second)
                add(pack_->recipes[{effect.subjects.front()}].effects, onSelf, depth + 1);
        }
    }

    std::vector<std::string> take() { return std::move(sentences_); }

private:
    const Pack* pack_;
    int level_;
    std::vector<std::string> sentences_;
    std::set<std::tuple<int, bool, int>>
        told_; ///< Recipes, with how they were reached: each can add no more.
};

} // namespace

std::vector<std::string> sentencesFor(const Pack& pack, const Powers& powers, int level) {
    Sentences sentences(pack, level);
    for (const Power& power : powers) {
        if (power.delivery == Delivery::Blow && power.damage.highest(level) > 0)
            sentences.add(damageSentence(power.damage, level));
        sentences.add(power.effects, power.delivery == Delivery::Self);
    }
    return sentences.take();
}

std::vector<std::string> sentencesFor(const Pack& pack, const Effects& effects, int level) {
    Sentences sentences(pack, level);
    sentences.add(effects, true);
    return sentences.take();
}

std::string traitText(const Pack& pack, const Trait& trait, std::optional<int> plus) {
    const TraitEntry& entry = wordOf(trait.word);
    std::string text(entry.name);
    if (entry.subject)
        appendListed(text, nameOfRow(pack, *entry.subject, trait.subject), " ");
    if (const int bonus = capped(std::int64_t{trait.amount.whole()} + plus.value_or(0));
        entry.amount == TraitAmount::Bonus && plus && bonus != 0)
        text += fmt::format(" {:+}", bonus);
    return text;
}

std::string nameOfRow(const Pack& pack, TableId table, int id) {
    const TableSchema& schema = schemaOf(table);
    const std::optional<std::size_t> row = schema.rowWithId(pack, id);
    return row ? std::string(schema.nameAt(pack, *row)) : "";
}

} // namespace yendor
