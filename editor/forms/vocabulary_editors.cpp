// The builders of powers, effects and traits.
#include "editor/forms/editors.h"
#include "editor/forms/lists.h"
#include "editor/forms/starters.h"
#include "editor/language/translation.h"
#include "editor/theme/theme.h"
#include "engine/copying/scales.h"

#include <QBoxLayout>
#include <QLabel>

namespace yendor::form {
namespace {

constexpr int diceWidth = 68;

/// Chips for a set of words. `allowed` says which may be added.
template <Named Enum>
QWidget* wordChips(const Part<WordSet<Enum>>& set, const std::function<bool(Enum)>& allowed) {
    const auto listed = [](const WordSet<Enum>& members) {
        std::vector<Enum> list;
        for (const auto& word : words<Enum>) {
            if (members.has(word.value))
                list.push_back(word.value);
        }
        return list;
    };
    const auto store = [](WordSet<Enum>& members, const std::vector<Enum>& list) {
        members = {};
        for (const Enum word : list)
            members.add(word);
    };
    const auto fill = [](Entry& entry, const Part<Enum>& word) {
        entry.add(choiceLabel(*word.field, word.path, [word] { return choiceOf(word.get()); }));
    };
    const auto offers = [set, allowed](const std::function<void(const Enum&)>& append) {
        return Offers{
            wordsOffer<Enum>(append, {}, [&](Enum word) { return allowed(word) && !set.get().has(word); })};
    };
    return listOf<Enum>(
        set.template as<std::vector<Enum>>(listed, store),
        {.shape = List::Shape::Chips, .addWords = tr("+ Add"), .fill = fill, .offers = offers});
}

/// Opens a fold with the help of the word that it belongs to.
void addHelp(QBoxLayout& panel, Field& field, std::function<std::string_view()> help) {
    QLabel* label = note("word.help", theme::muted);
    panel.addWidget(label);
    field.follow([label, help = std::move(help)] { say(label, translated(help())); });
}

/// What effects and deliveries both have.
void addQualifiers(QBoxLayout& panel, const Part<Guard>& guard, const Part<Options>& options,
                   const std::function<bool(Option)>& allowed) {
    panel.addWidget(
        titled(tr("Chance"), chanceBox(guard.member("chance", &Guard::chance), 0), tr("Such as 35% or 1/3")));
    panel.addWidget(titled(tr("Saving throw"),
                           rowButton(referenceOf(guard.member("save", &Guard::save)), tr("none")),
                           tr("A target that makes it is spared")));
    panel.addWidget(titled(
        tr("Only if"),
        wordChips<TraitWord>(guard.member("only", &Guard::only), [](TraitWord /*any*/) { return true; }),
        tr("If any traits are listed, a target with none of them is spared")));
    panel.addWidget(titled(
        tr("Unless"),
        wordChips<TraitWord>(guard.member("unless", &Guard::unless), [](TraitWord /*any*/) { return true; }),
        tr("A target with any of these traits is spared")));
    QWidget* row = titled(tr("Options"), wordChips<Option>(options, allowed));
    panel.addWidget(row);
    options.field->follow([row, allowed] {
        row->setHidden(std::ranges::none_of(words<Option>, allowed, &Word<Option>::value));
    });
}

/// A guard's controls are named as if its members were its owner's.
template <typename Owner>
Part<Guard> guardOf(const Part<Owner>& owner) {
    Part<Guard> guard = owner.member("", &Owner::guard);
    guard.path = owner.path;
    return guard;
}

QWidget* termList(const Part<std::vector<Term>>& terms) {
    const auto fill = [](Entry& entry, const Part<Term>& term) {
        QWidget* die = typedBox(term.member("die", &Term::die),
                                {.width = 54, .low = 0, .prompt = tr("no die"), .blank = Ratio{}});
        die->setToolTip(tr("If this is set, a die is rolled with so many sides for each point"));
        entry.add(typedBox(term.member("share", &Term::share), {.width = 46, .low = 0}));
        entry.add(wordLabel("×"));
        entry.add(die);
        entry.add(wordButton(term.member("gauge", &Term::gauge)), 1);
    };
    return listOf<Term>(terms, {.addWords = tr("+ Add term"), .fill = fill, .next = [] { return Term{}; }});
}

void fillEffectFold(QBoxLayout& panel, const Part<Effect>& effect) {
    const auto entry = [effect]() -> const EffectEntry& { return wordOf(effect.get().word); };
    addHelp(panel, *effect.field, [entry] { return entry().help; });
    panel.addWidget(titled(tr("When"), wordButton(effect.member("link", &Effect::link)),
                           tr("Then and else depend on the last effect above that always happens")));
    QWidget* subjects = titled(tr("Any of"), rowChips(effect.member("subjects", &Effect::subjects),
                                                      [entry] { return entry().subjectTable; }));
    QWidget* bonus = titled(tr("Bonus"), typedBox(effect.member("bonus", &Effect::bonus), {}));
    QWidget* plus = wordLabel(tr("Added to the amount"));
    QWidget* terms = termList(effect.member("terms", &Effect::terms));
    for (QWidget* ofAmount : {plus, terms}) {
        panel.addWidget(ofAmount);
        effect.showWhen(ofAmount, [](const Effect& now) { return wordOf(now.word).amount != Need::No; });
    }
    panel.addWidget(subjects);
    panel.addWidget(bonus);
    effect.showWhen(subjects, [](const Effect& now) { return wordOf(now.word).subjects != Need::No; });
    effect.showWhen(bonus, [](const Effect& now) { return wordOf(now.word).takesBonus; });
    panel.addWidget(titled(tr("Element"),
                           rowButton(referenceOf(effect.member("element", &Effect::element)), tr("none")),
                           tr("A target that is immune to it is spared")));
    addQualifiers(panel, guardOf(effect), effect.member("options", &Effect::options),
                  [entry](Option option) { return accepts(entry(), option); });
}

QString effectSummary(const Pack& pack, const Effect& effect) {
    QStringList parts;
    for (std::size_t i = 1; i < effect.subjects.size(); ++i)
        parts << tr("or %1").arg(choiceOf(pack, {wordOf(effect.word).subjectTable, effect.subjects[i]}).name);
    const Effect bare{effect.word, effect.link, effect.subjects, effect.amount, 0, {}, {}, {}, effect.text};
    parts << rarerParts(pack, Effects{effect}, Effects{bare});
    return parts.join(' ').trimmed();
}

QWidget* effectWordButton(const Part<Effect>& effect) {
    const auto shown = [effect] {
        Choice choice = choiceOf(effect.get().word);
        if (effect.get().link != Link::Always)
            choice.name.prepend(toQt(nameOf(effect.get().link)) + ' ');
        return choice;
    };
    const auto pick = [effect](EffectWord word) {
        const Effect& was = effect.get();
        Effect now = starterOf(effect.field->pack(), word);
        now.link = was.link;
        now.guard = was.guard;
        for (const auto& option : words<Option>) {
            if (circumstances.has(option.value) && was.options.has(option.value))
                now.options.add(option.value);
        }
        effect.set(word == was.word ? was : now);
    };
    return choiceButton(*effect.field, effect.path + ".word", shown,
                        [effect, pick] { return Offers{wordsOffer<EffectWord>(pick, effect.get().word)}; });
}

/// The first subject. One that is optional is "any" until it is chosen.
QWidget* subjectButton(const Part<Effect>& effect, Need need) {
    Part<Reference> first = effect.as<Reference>(
        [](const Effect& now) {
            return Reference{wordOf(now.word).subjectTable, now.subjects.empty() ? 0 : now.subjects.front()};
        },
        [](Effect& now, Reference row) {
            now.subjects.resize(row.id == 0 ? 0 : std::max<std::size_t>(now.subjects.size(), 1));
            if (row.id != 0)
                now.subjects.front() = row.id;
        });
    first.path += need == Need::Optional ? ".any_subject" : ".subject";
    QWidget* button = rowButton(first, need == Need::Optional ? tr("any") : "");
    effect.showWhen(button, [need](const Effect& now) { return wordOf(now.word).subjects == need; });
    return button;
}

void fillEffect(Entry& entry, const Part<Effect>& effect) {
    QWidget* amount =
        typedBox(effect.member("amount", &Effect::amount), {.width = diceWidth, .prompt = tr("amount")});
    QWidget* message = textBox(effect.member("text", &Effect::text), tr("message"));
    effect.showWhen(amount, [](const Effect& now) { return wordOf(now.word).amount != Need::No; });
    effect.showWhen(message, [](const Effect& now) { return now.word == EffectWord::Say; });
    entry.add(effectWordButton(effect), 1);
    entry.add(subjectButton(effect, Need::Required), 1);
    entry.add(subjectButton(effect, Need::Optional), 1);
    entry.add(message, 1);
    entry.add(amount);
    entry.addFold([effect](QBoxLayout& panel) { fillEffectFold(panel, effect); },
                  [effect] { return effectSummary(effect.field->pack(), effect.get()); });
}

List* effectList(const Part<Effects>& effects, List::Shape shape, const QString& addWords) {
    const auto offers = [&field = *effects.field](const ListPlan<Effect>::Append& append) {
        return Offers{wordsOffer<EffectWord>(
            [&field, append](EffectWord word) { append(starterOf(field.pack(), word)); })};
    };
    return listOf<Effect>(effects,
                          {.shape = shape, .addWords = addWords, .fill = fillEffect, .offers = offers});
}

/// `power` as a blow with each of the pack's verbs, then with each other delivery.
Offers deliveryOffers(const Field& field, const Power& power, const std::function<void(const Power&)>& pick) {
    const auto deliver = [&field, power, pick](Delivery delivery, VerbId verb) {
        Power delivered = deliveredBy(field.pack(), power, delivery, verb);
        if (delivery != Delivery::Blow)
            delivered.kind = {};
        else if (power.delivery != Delivery::Blow && field.cell().table.id() == TableId::Monsters)
            delivered.kind = plainBlowOf(field.pack());
        pick(delivered);
    };
    return {rowsOffer(
                field.sharedPack(), {TableId::Verbs, power.verb.value},
                [deliver](int id) { deliver(Delivery::Blow, {id}); }, tr("a melee blow")),
            wordsOffer<Delivery>([deliver](Delivery delivery) { deliver(delivery, {}); },
                                 power == Power{} ? std::nullopt : std::optional(power.delivery))};
}

QWidget* deliveryButton(const Part<Power>& power) {
    Field& field = *power.field;
    const auto shown = [&field, power] {
        const Power& now = power.get();
        return now.verb ? choiceOf(field.pack(), {TableId::Verbs, now.verb.value}) : choiceOf(now.delivery);
    };
    return choiceButton(field, power.path + ".delivery", shown,
                        [&field, power] { return deliveryOffers(field, power.get(), power.set); });
}

void fillPowerFold(QBoxLayout& panel, const Part<Power>& power) {
    addHelp(panel, *power.field, [power] { return wordOf(power.get().delivery).help; });
    panel.addWidget(
        titled(tr("Range"),
               typedBox(power.member("range", &Power::range),
                        {.low = 0, .high = longestMapSide, .prompt = tr("the usual"), .blank = 0}),
               tr("In cells")));
    const Part<int> farthest = power.member("farthest", &Power::farthest);
    QWidget* upTo =
        titled(tr("Up to"),
               typedBox(farthest, {.low = 0, .high = longestMapSide, .prompt = tr("no further"), .blank = 0}),
               tr("If this is more than the range, each use draws its range between the two"));
    panel.addWidget(upTo);
    power.showWhen(upTo, [](const Power& now) { return now.range > 0; });
    addQualifiers(panel, guardOf(power), power.member("options", &Power::options),
                  [power](Option option) { return accepts(wordOf(power.get().delivery), option); });
}

void fillPower(Entry& entry, const Part<Power>& power) {
    entry.add(deliveryButton(power), 1);
    QWidget* times = typedBox(power.member("times", &Power::times), {.width = 34, .low = 1});
    times->setToolTip(tr("How many such blows"));
    for (QWidget* ofBlow :
         {typedBox(power.member("damage", &Power::damage), {.width = diceWidth, .prompt = tr("none")}),
          wordLabel("×"), times}) {
        entry.add(ofBlow);
        power.showWhen(ofBlow, [](const Power& now) { return now.delivery == Delivery::Blow; });
    }
    List* effects = effectList(power.member("effects", &Power::effects), List::Shape::Nested, tr("+ effect"));
    entry.add(effects->addButton());
    entry.addFold([power](QBoxLayout& panel) { fillPowerFold(panel, power); },
                  [power] {
                      Power full = power.get();
                      full.effects.clear();
                      full.kind = {};
                      const Power bare{full.delivery, full.verb, full.damage, full.times};
                      return rarerParts(power.field->pack(), Powers{full}, Powers{bare});
                  });
    QWidget* kind =
        titled(tr("Type of blow"), rowButton(referenceOf(power.member("kind", &Power::kind)), tr("none")),
               tr("How it is aimed, and what else a hit does"));
    entry.addBelow(kind);
    power.showWhen(kind, [&field = *power.field](const Power& now) {
        return now.delivery == Delivery::Blow && (now.kind || !field.pack().blows.empty());
    });
    entry.addBelow(effects);
}

/// A creature's list opens with blows, and any other with effects.
Offers newPowers(const Field& field, const ListPlan<Power>::Append& append) {
    const Delivery usual = usualDelivery(field.pack(), field.cell());
    Offers offers = deliveryOffers(field, {}, append);
    offers.push_back(wordsOffer<EffectWord>([&field, usual, append](EffectWord word) {
        append({.delivery = usual, .effects = {starterOf(field.pack(), word)}});
    }));
    if (usual != Delivery::Touch)
        std::ranges::reverse(offers);
    return offers;
}

void fillTrait(Entry& entry, const Part<Trait>& trait) {
    Part<Reference> subject = trait.as<Reference>(
        [](const Trait& now) {
            return Reference{wordOf(now.word).subject.value_or(TableId::About), now.subject};
        },
        [](Trait& now, Reference row) { now.subject = row.id; });
    subject.path += ".subject";
    QWidget* subjectControl = rowButton(subject);
    QWidget* amount = typedBox(trait.member("amount", &Trait::amount), {.width = 50});
    trait.showWhen(subjectControl, [](const Trait& now) { return wordOf(now.word).subject.has_value(); });
    trait.showWhen(amount, [](const Trait& now) { return wordOf(now.word).amount != TraitAmount::None; });
    entry.add(choiceLabel(*trait.field, trait.path, [trait] { return choiceOf(trait.get().word); }));
    entry.add(subjectControl);
    entry.add(amount);
}

} // namespace

QWidget* editorOf(const Part<Powers>& powers) {
    const Field& field = *powers.field;
    const bool attacks = usualDelivery(field.pack(), field.cell()) == Delivery::Touch;
    return listOf<Power>(powers, {.addWords = attacks ? tr("+ Add attack") : tr("+ Add"),
                                  .fill = fillPower,
                                  .offers = [&field](const ListPlan<Power>::Append& append) {
                                      return newPowers(field, append);
                                  }});
}

QWidget* editorOf(const Part<Effects>& effects) {
    return effectList(effects, List::Shape::Lines, tr("+ Add"));
}

QWidget* editorOf(const Part<Traits>& traits) {
    const auto offers = [traits](const ListPlan<Trait>::Append& append) {
        const auto repeats = [&](TraitWord word) {
            return wordOf(word).subject || word == TraitWord::Drops ||
                   (word == TraitWord::Erratic && traits.field->pack().rules.erraticChancesStack);
        };
        return Offers{wordsOffer<TraitWord>(
            [&field = *traits.field, append](TraitWord word) { append(starterOf(field.pack(), word)); }, {},
            [&](TraitWord word) { return repeats(word) || !contains(traits.get(), word); })};
    };
    return listOf<Trait>(
        traits,
        {.shape = List::Shape::Chips, .addWords = tr("+ Add trait"), .fill = fillTrait, .offers = offers});
}

} // namespace yendor::form
