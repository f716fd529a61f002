#include "engine/input/recall/recall_text.h"

#include "engine/input/describe/effect_text.h"
#include "engine/input/describe/outfitter.h"
#include "engine/input/key_hints.h"
#include "engine/input/recall/telltales.h"
#include "engine/world/naming.h"

#include <cmath>

namespace yendor {
namespace {

/// A card must leave the map in view.
constexpr std::size_t mostBriefWarnings = 3;
constexpr int fewRounds = 3;
constexpr int someRounds = 6;

std::string blowsText(int blows) {
    constexpr std::array<std::string_view, 7> few{"no blows",   "one blow",   "two blows", "three blows",
                                                  "four blows", "five blows", "six blows"};
    return blows < std::ssize(few) ? std::string(few[static_cast<std::size_t>(blows)])
                                   : fmt::format("{} blows", blows);
}

/// One kind's notes, a group of sentences at a time.
class Recital {
public:
    Recital(const HeroView& view, const Recall& recall, MonsterId kind)
        : view_(view), recall_(recall), kind_(kind) {}

    void addRecord() {
        const int fought = figure(Note::Fought);
        const int killed = figure(Note::Killed);
        if (fought == 0)
            add(figure(Note::Blows) > 0 ? "Never fought in this pack." : "Never fought.", Tone::Faint);
        else if (killed == 0)
            add(fought == 1 ? "Fought once, not killed."
                            : fmt::format("Fought {} times, killed none.", fought),
                Tone::Faint);
        else
            add(fought == 1 ? "Fought once, and killed."
                            : fmt::format("Fought {} times, killed {}.", fought, killed),
                Tone::Faint);
        if (const int heroes = figure(Note::HeroesKilled); heroes > 0)
            add(heroes == 1 ? "Its kind has killed one of your heroes."
                            : fmt::format("Its kind has killed {} of your heroes.", heroes),
                Tone::Notable);
    }

    void addDamage() {
        const int blows = figure(Note::Blows);
        const int round = figure(Note::WorstMelee);
        if (blows > 0 && round > 0)
            add(fmt::format("Seen: {}, up to {} a round.", blowsText(blows), round));
        else if (blows > 0)
            add(fmt::format("Seen: {}.", blowsText(blows)));
        else if (round > 0)
            add(fmt::format("Seen: up to {} a round.", round));
        if (const int spell = figure(Note::WorstSpell); spell > 0)
            add(fmt::format("From afar: up to {} a round.", spell));
    }

    void addVerdict() {
        const std::optional<int> rounds = roundsToDie(view_, recall_, kind_);
        // Blows that did no harm say nothing of the next, nor do those from before an edit.
        if (!rounds)
            add("You do not know yet how hard it hits.", Tone::Notable);
        if (!rounds || view_.status() != Status::Playing)
            return;
        if (*rounds == 1)
            add("It could kill you in one round.", Tone::Bad);
        else if (*rounds <= someRounds)
            add(fmt::format("It could kill you in {} rounds.", *rounds),
                *rounds <= fewRounds ? Tone::Bad : Tone::Notable);
        else
            add(fmt::format("As seen so far, it would need {} rounds to kill you.", *rounds), Tone::Faint);
    }

    void addProspects(double averageBlow) {
        if (figure(Note::MostToKill) == 0 || averageBlow <= 0)
            return;
        // A blow's average is a half at most from the whole number that was noted.
        const auto hits = [&](Note note) {
            return std::max(capped(std::llround(std::ceil((figure(note) - 0.5) / averageBlow))), 1);
        };
        const int most = hits(Note::MostToKill);
        add(most == 1 ? "One hit of yours should kill it."
                      : fmt::format("About {} hits of yours should kill it.",
                                    spanText(hits(Note::LeastToKill), most)));
    }

    /// What it does beyond damage, the worst sorts first.
    void addWarnings(std::size_t most) {
        const std::size_t end = details_.size() + std::min(most, recall_.of(kind_).size());
        for (const auto& [key, value] : recall_.of(kind_)) {
            if (details_.size() < end)
                addWarning(key, value, most > mostBriefWarnings);
        }
    }

    void addSmallPrint() {
        if (const int blow = figure(Note::WorstBlow); blow > 0 && figure(Note::Blows) > 1)
            add(fmt::format("Its worst blow did {}.", blow), Tone::Faint);
        if (const int most = figure(Note::MostToKill); most > 0)
            add(fmt::format("It has taken about {} damage to kill.",
                            spanText(figure(Note::LeastToKill), most)),
                Tone::Faint);
        if (const int worth = figure(Note::Experience); worth > 0)
            add(fmt::format("A kill has given up to {} experience.", worth), Tone::Faint);
    }

    void addHaunts() {
        if (!recall_.of(kind_).contains({Note::Deepest}))
            return;
        const int first = figure(Note::Shallowest);
        const int last = figure(Note::Deepest);
        add(last == 0       ? "Met in the town."
            : first == last ? fmt::format("Met on depth {}.", last)
                            : fmt::format("Met on depths {} to {}.", first, last),
            Tone::Faint);
    }

    Details take() { return std::move(details_); }

private:
    int figure(Note note) const { return recall_.figure(kind_, note); }
    void add(std::string text, Tone tone = Tone::Plain) { details_.push_back({std::move(text), tone}); }

    void addSpeed(int pace, bool fully) {
        if (pace > 100)
            add(pace == 200 ? "It is fast: two moves to the usual one."
                            : fmt::format("It is fast: {} moves to the usual one.", tenths(pace / 100.0)),
                Tone::Notable);
        else if (pace < 100)
            add("It is slow.");
        else if (fully)
            add("It moves at the usual speed.", Tone::Faint);
    }

    void addWarning(const NoteKey& key, int value, bool fully) {
        const Pack& pack = view_.pack();
        if (const HarmSign* const harm = key.note == Note::Inflicts ? harmNamed(key.word) : nullptr)
            add(replaced(std::string(harm->sentence), "{}",
                         harm->table ? nameOfRow(pack, *harm->table, key.row) : ""),
                Tone::Notable);
        else if (const HabitSign* const habit = key.note == Note::Habit ? habitNamed(key.word) : nullptr)
            add(std::string(habit->sentence), Tone::Faint);
        else if (key.note == Note::Casts)
            add(fmt::format("It casts {}.", pack.spells[{key.row}].name), Tone::Notable);
        else if (key.note == Note::Immune)
            add(fmt::format("It is immune to {}.", pack.elements[{key.row}].name));
        else if (key.note == Note::Speed)
            addSpeed(value, fully);
    }

    const HeroView& view_;
    const Recall& recall_;
    MonsterId kind_;
    Details details_;
};

/// All but where it has been met, which the journal tells in its own way.
Recital recitalOf(const HeroView& view, const Recall& recall, MonsterId kind, double averageBlow) {
    Recital recital(view, recall, kind);
    recital.addRecord();
    recital.addDamage();
    recital.addVerdict();
    recital.addProspects(averageBlow);
    recital.addWarnings(std::numeric_limits<std::size_t>::max());
    recital.addSmallPrint();
    return recital;
}

Details allOf(const HeroView& view, const Recall& recall, MonsterId kind, double averageBlow) {
    Recital recital = recitalOf(view, recall, kind, averageBlow);
    recital.addHaunts();
    return recital.take();
}

/// A grave verdict is set apart.
void addRecall(JournalEntry& entry, const Details& details) {
    std::string text;
    for (const TonedLine& line : details) {
        if (line.tone == Tone::Bad)
            entry.warning = line.text;
        else
            appendListed(text, line.text, "\n");
    }
    appendListed(entry.text, text, "\n");
}

} // namespace

std::optional<int> roundsToDie(const HeroView& view, const Recall& recall, MonsterId kind) {
    return recall.roundsToKill(kind, view.hp() + (view.pack().rules.livesAtZero ? 1 : 0));
}

Details briefRecall(const HeroView& view, const Recall& recall, const Thing& monster) {
    if (!monster.monster)
        return {{"You cannot tell what it really is.", Tone::Notable}};
    if (monster.stance == Stance::Tame)
        return {{"It is on your side.", Tone::Good}};
    Recital recital(view, recall, monster.monster);
    recital.addRecord();
    recital.addDamage();
    recital.addVerdict();
    recital.addProspects(Outfitter(view).inHand().average());
    recital.addWarnings(mostBriefWarnings);
    return recital.take();
}

Details fullRecall(const HeroView& view, const Recall& recall, MonsterId kind) {
    return allOf(view, recall, kind, Outfitter(view).inHand().average());
}

std::vector<JournalEntry> recallEntries(const HeroView& view, const Recall& recall) {
    std::map<MonsterId, int> distances;
    for (const Thing& monster : view.monsters()) {
        int& nearest = distances.try_emplace(monster.monster, largestNumber).first->second;
        nearest = std::min(nearest, distance2(monster.at, view.position()));
    }
    std::vector<MonsterId> kinds;
    for (const auto& [kind, notes] : recall.kinds()) {
        if (notes.contains({Note::Met}))
            kinds.push_back(kind);
    }
    std::ranges::sort(kinds, {}, [&](MonsterId kind) {
        const auto near = distances.find(kind);
        return std::tuple(near != distances.end() ? near->second : largestNumber,
                          -recall.figure(kind, Note::Shallowest), kind);
    });
    const std::string heroName = view.sheet().name;
    const double averageBlow = Outfitter(view).inHand().average();
    std::vector<JournalEntry> entries;
    for (const MonsterId id : kinds) {
        const Monster& kind = view.pack().monsters[id];
        const int met = recall.figure(id, Note::Met);
        JournalEntry& entry = entries.emplace_back(JournalEntry{
            Chapter::Monsters, kind.glyph, kind.color, withHeroName(kind.name, heroName),
            distances.contains(id) ? fmt::format("in view, {} met", met) : fmt::format("{} met", met),
            kind.description, id});
        addRecall(entry, allOf(view, recall, id, averageBlow));
    }
    return entries;
}

std::vector<JournalEntry> journalWithRecall(const HeroView& view, const Recall& recall) {
    const double averageBlow = Outfitter(view).inHand().average();
    std::vector<JournalEntry> entries = view.journal();
    for (JournalEntry& entry : entries) {
        if (entry.chapter == Chapter::Goal)
            entry.text = withKeys(entry.text, keymapOf(view));
        if (!entry.monster)
            continue;
        if (!entry.note.empty())
            entry.note = fmt::format("{} in this game", entry.note);
        if (!recall.of(entry.monster).empty())
            addRecall(entry, recitalOf(view, recall, entry.monster, averageBlow).take());
    }
    return entries;
}

} // namespace yendor
