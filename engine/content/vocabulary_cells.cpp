// The text of traits, effects and powers.
#include "engine/content/cells.h"

namespace yendor {
namespace {

constexpr int largestBonus = 10'000;
constexpr int mostBlows = 100;

// Packs were written before there were words from these on, and may have rows of the same names. Where a text
// can be read either way the row wins, and the word is written so that it cannot be mistaken.
constexpr EffectWord firstLateEffect = EffectWord::Invoke;

/// Whether a text opens with a verb and dice, and with no word that has always been an effect. A verb can
/// share a name with a delivery, which no dice follow.
bool opensWithBlow(PhraseReader in) {
    const std::optional<Delivery> delivery = PhraseReader(in).takeNamed<Delivery>();
    const std::optional<EffectWord> effect = PhraseReader(in).takeNamed<EffectWord>();
    const bool mayBeVerb = delivery || (effect && *effect >= firstLateEffect);
    return mayBeVerb && in.takeReference(TableId::Verbs) && parseDice(in.peek());
}

/// The early word that a text opens with, if a row follows it that makes it look like a late one.
std::optional<EffectWord> takeShadowedWord(PhraseReader& in) {
    if (PhraseReader(in).takeNamed<EffectWord>() < firstLateEffect)
        return std::nullopt;
    for (const EffectEntry& entry : words<EffectWord>) {
        PhraseReader ahead = in;
        if (entry.value >= firstLateEffect || entry.subjects == Need::No || !ahead.take(entry.name))
            continue;
        if (PhraseReader(ahead).takeReference(entry.subjectTable)) {
            in = ahead;
            return entry.value;
        }
    }
    return std::nullopt;
}

/// An effect's name may be in quotes.
std::optional<EffectWord> takeEffectWord(PhraseReader& in) {
    if (const std::optional<EffectWord> early = takeShadowedWord(in))
        return early;
    PhraseReader ahead = in;
    const std::optional<std::string> quoted = ahead.takeQuoted();
    const std::optional<EffectWord> word = quoted ? wordNamed<EffectWord>(*quoted) : std::nullopt;
    if (!word)
        return in.takeNamed<EffectWord>();
    in = ahead;
    return word;
}

/// Whether `test(reader)` holds of a text. One that names several rows at once counts as holding.
template <typename Test>
bool readsAs(const Pack& pack, std::string_view text, const Test& test) {
    const Column column;
    PhraseReader in(text, pack, column);
    try {
        return static_cast<bool>(test(in));
    } catch (const Error&) {
        return true;
    }
}

Quoting quotingIf(bool readsAsAnotherWord) {
    return readsAsAnotherWord ? Quoting::Always : Quoting::IfItOpensAnother;
}

template <typename Enum>
void writeSet(PhraseWriter& out, const WordSet<Enum>& set, std::string_view between) {
    bool first = true;
    for (const auto& word : words<Enum>) {
        if (!set.has(word.value))
            continue;
        out.raw(std::exchange(first, false) ? "" : between);
        out.word(word.name);
    }
}

/// What effects and deliveries can both end with: a guard and options.
void writeQualifiers(PhraseWriter& out, const Guard& guard, Options options) {
    if (guard.chance != always)
        writeChance(out, guard.chance);
    if (guard.save) {
        out.word("save");
        out.reference(TableId::Saves, guard.save.value);
    }
    if (!guard.only.empty()) {
        out.word("if");
        writeSet(out, guard.only, " or");
    }
    if (!guard.unless.empty()) {
        out.word("unless");
        writeSet(out, guard.unless, " or");
    }
    if (!options.empty()) {
        out.word("(");
        writeSet(out, options, ",");
        out.raw(")");
    }
}

void readTraits(PhraseReader& in, TraitSet& traits) {
    for (bool more = true; more; more = in.take("or"))
        traits.add(in.named<TraitWord>());
}

template <typename Entry>
bool takeQualifier(PhraseReader& in, const Entry& entry, Guard& guard, Options& options) {
    if (const std::optional<Ratio> chance = in.takeChance()) {
        guard.chance = *chance;
    } else if (in.take("save")) {
        guard.save.value = in.reference(TableId::Saves);
    } else if (in.take("unless")) {
        readTraits(in, guard.unless);
    } else if (in.take("if")) {
        readTraits(in, guard.only);
    } else if (in.take("(")) {
        for (bool more = true; more; more = in.take(",")) {
            const auto option = in.named<Option>();
            if (!accepts(entry, option))
                fail("'{}' does not go with '{}'", nameOf(option), entry.name);
            options.add(option);
        }
        in.expect(")");
    } else {
        return false;
    }
    return true;
}

/// Whether `if`, where a subject could have stood, would be taken for the start of a row's name.
bool guardReadsAsSubject(const Pack& pack, const Effect& effect) {
    const EffectEntry& entry = wordOf(effect.word);
    if (entry.subjects != Need::Optional || !effect.subjects.empty() || effect.guard.only.empty())
        return false;
    PhraseWriter rest(pack);
    writeQualifiers(rest, effect.guard, {});
    return readsAs(pack, rest.takeText(),
                   [&](PhraseReader& in) { return in.takeReference(entry.subjectTable); });
}

void writeTerm(PhraseWriter& out, const Term& term) {
    constexpr Ratio whole{1, 1};
    out.word("plus");
    if (term.share != whole)
        write(out, term.share);
    if (!term.die.never())
        out.word("die of");
    if (!term.die.never() && term.die != whole)
        write(out, term.die);
    write(out, term.gauge);
}

Term readTerm(PhraseReader& in) {
    const auto multiple = [&] {
        const std::optional<Ratio> written = parseRatio(in.peek());
        if (written && written->never())
            in.expected("a multiple above 0");
        if (written)
            in.takeWord();
        return written.value_or(Ratio{1, 1});
    };
    Term term{.share = multiple()};
    if (in.take("die of"))
        term.die = multiple();
    term.gauge = in.named<Gauge>();
    return term;
}

void readAmount(PhraseReader& in, Need need, Effect& effect) {
    if (need == Need::No)
        return;
    effect.amount = need == Need::Required ? in.dice() : in.takeDice().value_or(Dice{});
    while (in.take("plus")) {
        if (effect.terms.size() == mostTerms)
            fail("an amount is beyond the limit of {} terms", mostTerms);
        effect.terms.push_back(readTerm(in));
    }
}

void writeEffect(PhraseWriter& out, const Effect& effect) {
    const EffectEntry& entry = wordOf(effect.word);
    if (effect.link != Link::Always)
        write(out, effect.link);
    if (effect.word >= firstLateEffect && out.wantsText() &&
        readsAs(out.pack(), entry.name, takeShadowedWord))
        out.quoted(entry.name);
    else
        out.word(entry.name);
    for (const int& subject : effect.subjects) {
        if (&subject != effect.subjects.data())
            out.word("or");
        const auto together = [&] {
            return fmt::format("{} {}", entry.name, out.nameOfRow(entry.subjectTable, subject));
        };
        out.reference(entry.subjectTable, subject,
                      quotingIf(out.wantsText() && openingWord<EffectWord>(together()) != effect.word));
    }
    if (effect.word == EffectWord::Say)
        out.quoted(effect.text);
    if (entry.amount == Need::Required || !effect.amount.empty() || !effect.terms.empty())
        out.word(effect.amount.empty() && !effect.terms.empty() ? "0" : toText(effect.amount));
    for (const Term& term : effect.terms)
        writeTerm(out, term);
    if (effect.bonus != 0)
        out.word(fmt::format("bonus {}", effect.bonus));
    if (effect.element) {
        out.word("as");
        out.reference(TableId::Elements, effect.element.value);
    }
    if (out.wantsText() && guardReadsAsSubject(out.pack(), effect))
        writeChance(out, always);
    writeQualifiers(out, effect.guard, effect.options);
}

void readSubjects(PhraseReader& in, const EffectEntry& entry, std::vector<int>& subjects) {
    if (entry.subjects == Need::No)
        return;
    const std::optional<int> first = entry.subjects == Need::Required ? in.reference(entry.subjectTable)
                                                                      : in.takeReference(entry.subjectTable);
    if (!first)
        return;
    subjects.push_back(*first);
    while (in.take("or"))
        subjects.push_back(in.reference(entry.subjectTable));
}

Effect readEffect(PhraseReader& in) {
    Effect effect;
    effect.link = in.takeNamed<Link>().value_or(Link::Always);
    const std::optional<EffectWord> word = takeEffectWord(in);
    if (!word)
        in.expected("an effect, such as damage 2d6, inflict, drain or teleport");
    effect.word = *word;
    const EffectEntry& entry = wordOf(effect.word);
    readSubjects(in, entry, effect.subjects);
    if (effect.word == EffectWord::Say) {
        const std::optional<std::string> text = in.takeQuoted();
        if (!text)
            in.expected("a message in quotes");
        effect.text = *text;
    }
    readAmount(in, entry.amount, effect);
    for (;;) {
        if (entry.takesBonus && in.take("bonus"))
            effect.bonus = in.integer(-largestBonus, largestBonus);
        else if (in.take("as"))
            effect.element.value = in.reference(TableId::Elements);
        else if (!takeQualifier(in, entry, effect.guard, effect.options))
            return effect;
    }
}

void readBlow(PhraseReader& in, Power& power) {
    power.damage = in.dice();
    if (!in.peek().starts_with('x'))
        return;
    power.times = parseNumber<int>(in.peek().substr(1)).value_or(0);
    if (power.times < 1 || power.times > mostBlows)
        in.expected(fmt::format("a count from x1 to x{}", mostBlows));
    in.takeWord();
}

void readRange(PhraseReader& in, Power& power) {
    const std::optional<Dice> span =
        in.peek().find("..") != std::string_view::npos ? parseDice(in.peek()) : std::nullopt;
    if (!span) {
        power.range = in.integer(1, longestMapSide);
        return;
    }
    if (span->sides > 0 || span->low < 1 || span->high > longestMapSide)
        in.expected(fmt::format("a range within 1..{}", longestMapSide));
    in.takeWord();
    power.range = span->low;
    power.farthest = span->high > span->low ? span->high : 0;
}

/// Reads what comes before a power's effects. False if it opens with an effect, and so is for its user.
bool takeDelivery(PhraseReader& in, Power& power) {
    PhraseReader ahead = in;
    const bool blow = opensWithBlow(in);
    if (const std::optional<Delivery> delivery = blow ? std::nullopt : in.takeNamed<Delivery>()) {
        power.delivery = *delivery;
    } else if (!blow && (ahead.takeNamed<Link>() || ahead.takeNamed<EffectWord>())) {
        return false;
    } else {
        power.delivery = Delivery::Blow;
        power.verb.value = in.takeReference(TableId::Verbs).value_or(0);
        if (!power.verb && !parseDice(in.peek()))
            in.expected("a blow (claw 1d6), a delivery (bolt, gaze) or an effect (heal 2d4)");
    }
    if (power.delivery == Delivery::Blow)
        readBlow(in, power);
    for (;;) {
        if (in.take("range"))
            readRange(in, power);
        else if (power.delivery == Delivery::Blow && in.take("as"))
            power.kind.value = in.reference(TableId::Blows);
        else if (!takeQualifier(in, wordOf(power.delivery), power.guard, power.options))
            return true;
    }
}

/// Whether a verb would be taken for a word of the vocabulary.
bool opensLikeAWord(std::string_view verb) {
    return (openingWord<Delivery>(verb) && !wordNamed<Delivery>(verb)) || openingWord<EffectWord>(verb) ||
           openingWord<Link>(verb);
}

/// Whether an effect needs `self` before it, so as not to be taken for a verb.
bool readsAsBlow(const Pack& pack, const Effect& effect) {
    if (effect.word < firstLateEffect)
        return false;
    PhraseWriter out(pack);
    writeEffect(out, effect);
    const std::string text = out.takeText();
    return text.starts_with('"') || readsAs(pack, text, opensWithBlow);
}

} // namespace

void write(PhraseWriter& out, const Trait& trait) {
    const TraitEntry& entry = wordOf(trait.word);
    out.word(entry.name);
    if (entry.subject)
        out.reference(*entry.subject, trait.subject);
    if (entry.amount == TraitAmount::Rate || !(trait.amount == Ratio{}))
        write(out, trait.amount);
}

void read(PhraseReader& in, Trait& trait) {
    trait.word = in.named<TraitWord>();
    const TraitEntry& entry = wordOf(trait.word);
    if (entry.subject)
        trait.subject = in.reference(*entry.subject);
    if (entry.amount == TraitAmount::Rate)
        trait.amount = in.ratio();
    else if (entry.amount == TraitAmount::Bonus && !in.atSeparator())
        trait.amount.top = in.integer(-largestBonus, largestBonus);
}

void write(PhraseWriter& out, const Effects& effects) {
    for (const Effect& effect : effects) {
        if (&effect != effects.data())
            out.word("+");
        writeEffect(out, effect);
    }
}

void read(PhraseReader& in, Effects& effects) {
    if (in.atEnd())
        return;
    for (bool more = true; more; more = in.take("+")) {
        if (effects.size() == mostWords)
            fail("the list is beyond the limit of {} effects", mostWords);
        effects.push_back(readEffect(in));
    }
}

void write(PhraseWriter& out, const Power& power) {
    if (out.wantsText() && !power.effects.empty() && power == Power{.effects = power.effects} &&
        !readsAsBlow(out.pack(), power.effects.front())) {
        write(out, power.effects);
        return;
    }
    if (power.delivery == Delivery::Blow && power.verb) {
        const std::string_view verb = out.nameOfRow(TableId::Verbs, power.verb.value);
        out.reference(TableId::Verbs, power.verb.value, quotingIf(out.wantsText() && opensLikeAWord(verb)));
    } else {
        write(out, power.delivery);
    }
    if (power.delivery == Delivery::Blow)
        out.word(toText(power.damage) + (power.times > 1 ? fmt::format(" x{}", power.times) : ""));
    if (power.delivery == Delivery::Blow && power.kind) {
        out.word("as");
        out.reference(TableId::Blows, power.kind.value);
    }
    if (power.range != 0)
        out.word("range " + toText(Dice::between(power.range, std::max(power.range, power.farthest))));
    writeQualifiers(out, power.guard, power.options);
    if (!power.effects.empty())
        out.word("+");
    write(out, power.effects);
}

void read(PhraseReader& in, Power& power) {
    if (takeDelivery(in, power) && !in.take("+"))
        return;
    if (in.atEnd())
        in.expected("an effect");
    read(in, power.effects);
}

} // namespace yendor
