#include "editor/forms/thing_editors.h"

#include "editor/base/qt_text.h"
#include "editor/forms/lists.h"
#include "editor/frame/panels.h"
#include "editor/language/translation.h"
#include "editor/theme/theme.h"
#include "engine/draw/inks.h"

#include <QBoxLayout>
#include <QLabel>

namespace yendor::form {
namespace {

using Things = std::vector<Placement>;
using Pick = std::function<void(const Placement&)>;

QWidget* countBox(const Part<ItemSpec>& item) {
    return typedBox(item.member("count", &ItemSpec::count),
                    {.width = 64, .low = 1, .prompt = "× 1", .blank = Dice::exactly(1)});
}

QWidget* itemDetails(const Part<ItemSpec>& item) {
    auto* details = new QWidget;
    QVBoxLayout* const rows = columnIn(details, gap);
    rows->addWidget(
        titled(tr("Plus"), typedBox(item.member("plus", &ItemSpec::plus), {}), tr("To hit, or to armour")));
    rows->addWidget(
        titled(tr("Damage plus"), typedBox(item.member("damage_plus", &ItemSpec::damagePlus), {})));
    rows->addWidget(titled(tr("Charges"), typedBox(item.member("charges", &ItemSpec::charges),
                                                   {.low = -1, .prompt = tr("as when found"), .blank = -1})));
    rows->addWidget(titled(tr("Looks"), textBox(item.member("look", &ItemSpec::look), tr("as dealt")),
                           tr("What its kind looks like in this game, such as oak")));
    rows->addWidget(
        titled(tr("Called"), textBox(item.member("called", &ItemSpec::called), tr("no nickname"))));
    rows->addLayout(lineIn(nullptr, {checkBox(item.member("known", &ItemSpec::known), tr("known")),
                                     checkBox(item.member("equipped", &ItemSpec::equipped), tr("equipped")),
                                     checkBox(item.member("cursed", &ItemSpec::cursed), tr("cursed"))}));
    return details;
}

Choice choiceOfKit(const Pack& pack, const ItemSpec& spec) {
    if (spec.anyOf)
        return {tr("any %1").arg(choiceOf(pack, {TableId::Classes, spec.anyOf.value}).name),
                tr("drawn for each game")};
    return choiceOf(pack, {TableId::Items, spec.kind.value});
}

/// `spec` as each kind, then as a random item of each class.
Offers kitOffers(const Field& field, const ItemSpec& spec, const std::function<void(const ItemSpec&)>& pick) {
    const auto as = [spec](ItemKindId kind, ClassId anyOf) {
        ItemSpec changed = spec;
        changed.kind = kind;
        changed.anyOf = anyOf;
        return changed;
    };
    Offers offers{rowsOffer(field.sharedPack(), {TableId::Items, spec.kind.value},
                            [=](int id) { pick(as({id}, {})); })};
    for (const ItemClass& itemClass : field.pack().classes) {
        if (const ItemSpec any = as({}, itemClass.id); inkOf(field.pack(), itemClass).ofClass)
            offers.push_back(
                offerOf(choiceOfKit(field.pack(), any), [=] { pick(any); }, spec.anyOf == itemClass.id));
    }
    return offers;
}

QWidget* kitButton(const Part<ItemSpec>& item) {
    Field& field = *item.field;
    return choiceButton(
        field, item.path + ".kind", [&field, item] { return choiceOfKit(field.pack(), item.get()); },
        [&field, item] { return kitOffers(field, item.get(), item.set); });
}

Choice choiceOfThing(const Pack& pack, const Placement& thing) {
    if (thing.random != Chosen::Nothing)
        return {nameText(figureOf(pack, thing).name), tr("chosen for the depth")};
    if (thing.monster)
        return choiceOf(pack, {TableId::Monsters, thing.monster.value});
    return choiceOf(pack, thing.trap ? Reference{TableId::Traps, thing.trap.value}
                                     : Reference{TableId::Items, thing.item.kind.value});
}

/// Every kind of one layer, each with as much of `now` as makes sense for it.
Offers kindOffers(const std::shared_ptr<const Pack>& pack, Layer layer, const Placement& now,
                  const Pick& pick) {
    const Point at = now.at;
    const auto random = [&](const Placement& thing) {
        return offerOf(
            choiceOfThing(*pack, thing), [=] { pick(thing); },
            thing.random == now.random && thing.ofClass == now.ofClass);
    };
    if (layer == Layer::Monster) {
        const auto monster = [=](int id) {
            pick({.at = at, .monster = {id}, .hp = now.hp, .awake = now.awake});
        };
        return {rowsOffer(pack, {TableId::Monsters, now.monster.value}, monster, tr("monster")),
                random({.at = at, .hp = now.hp, .awake = now.awake, .random = Chosen::Monster})};
    }
    if (layer == Layer::Trap) {
        const auto trap = [=](int id) { pick({.at = at, .trap = {id}, .found = now.found}); };
        return {rowsOffer(pack, {TableId::Traps, now.trap.value}, trap, tr("trap")),
                random({.at = at, .found = now.found, .random = Chosen::Trap})};
    }
    const auto item = [=](int id) {
        const ItemKind& kind = pack->items[{id}];
        const bool akin = now.item.kind && pack->items[now.item.kind].itemClass == kind.itemClass;
        Placement thing = akin ? now : inkOf(*pack, kind);
        thing.at = at;
        thing.item.kind = kind.id;
        pick(thing);
    };
    Offers offers{rowsOffer(pack, {TableId::Items, now.item.kind.value}, item),
                  random({.at = at, .random = Chosen::Item}), random({.at = at, .random = Chosen::Gold})};
    for (const ItemClass& itemClass : pack->classes) {
        if (inkOf(*pack, itemClass).ofClass)
            offers.push_back(random({.at = at, .random = Chosen::Item, .ofClass = itemClass.id}));
    }
    return offers;
}

Offers allOffers(const std::shared_ptr<const Pack>& pack, const Placement& now, const Pick& pick) {
    Offers offers;
    for (const Layer layer : {Layer::Monster, Layer::Item, Layer::Trap})
        std::ranges::move(kindOffers(pack, layer, now, pick), std::back_inserter(offers));
    return offers;
}

/// It offers one layer, or all.
Button* kindButton(const Part<Placement>& thing, std::optional<Layer> layer) {
    Field& field = *thing.field;
    return choiceButton(
        field, thing.path, [&field, thing] { return choiceOfThing(field.pack(), thing.get()); },
        [&field, thing, layer] {
            return layer ? kindOffers(field.sharedPack(), *layer, thing.get(), thing.set)
                         : allOffers(field.sharedPack(), thing.get(), thing.set);
        });
}

QWidget* stateButton(const Part<bool>& flag, const QString& off, const QString& on) {
    const auto offer = [flag](const QString& words, bool value) {
        return offerOf({words}, [flag, value] { flag.set(value); }, flag.get() == value);
    };
    return choiceButton(
        *flag.field, flag.path, [=] { return Choice{flag.get() ? on : off}; },
        [=] { return Offers{offer(off, false), offer(on, true)}; });
}

void addDetails(QBoxLayout& panel, const Part<Placement>& thing, Layer layer) {
    const auto add = [&](QWidget* control, const std::function<bool(const Placement&)>& wanted = {}) {
        panel.addWidget(control);
        thing.showWhen(
            control, [=](const Placement& now) { return now.layer() == layer && (!wanted || wanted(now)); });
    };
    const auto isRandom = [](const Placement& now) { return now.random != Chosen::Nothing; };
    if (layer == Layer::Monster) {
        add(titled(tr("State"),
                   stateButton(thing.member("awake", &Placement::awake), tr("asleep"), tr("awake"))));
        add(titled(tr("Hit points"), typedBox(thing.member("hp", &Placement::hp),
                                              {.low = 0, .prompt = tr("rolled"), .blank = 0})));
        add(titled(tr("Deeper by"),
                   typedBox(thing.member("deeper", &Placement::deeper),
                            {.low = 0, .high = deepestDepth, .prompt = tr("this depth"), .blank = 0}),
                   tr("It is one from so many depths further down")),
            isRandom);
    } else if (layer == Layer::Trap) {
        add(titled(tr("State"),
                   stateButton(thing.member("found", &Placement::found), tr("hidden"), tr("found"))));
    } else {
        const Part<ItemSpec> item = thing.member("item", &Placement::item);
        add(titled(tr("Count"), countBox(item)), std::not_fn(isRandom));
        add(itemDetails(item), std::not_fn(isRandom));
    }
}

QString detailsOf(const Pack& pack, const Placement& full) {
    const Placement bare{.at = full.at,
                         .monster = full.monster,
                         .item = {full.item.kind},
                         .trap = full.trap,
                         .random = full.random,
                         .ofClass = full.ofClass};
    return rarerParts(pack, std::vector{full}, std::vector{bare});
}

/// The things of one layer in a cell, as a list of their own. The others keep their order.
Part<Things> thingsAt(const Part<Things>& all, const std::function<Point()>& cell, Layer layer) {
    const auto belongs = [=](const Placement& thing) { return thing.at == cell() && thing.layer() == layer; };
    const auto view = [=](const Things& things) {
        Things here;
        std::ranges::copy_if(things, std::back_inserter(here), belongs);
        return here;
    };
    const auto put = [=](Things& things, const Things& here) {
        const auto before = std::ranges::find_if(things, belongs) - things.begin();
        std::erase_if(things, belongs);
        things.insert(things.begin() + before, here.begin(), here.end());
    };
    return all.as<Things>(view, put);
}

/// A pile from its top down. The map shows the last that was put there.
Part<Things> topFirst(const Part<Things>& pile) {
    return pile.as<Things>([](const Things& all) { return Things(all.rbegin(), all.rend()); },
                           [](Things& all, const Things& seen) { all.assign(seen.rbegin(), seen.rend()); });
}

Part<Things> allButFirst(const Part<Things>& things) {
    const auto view = [](const Things& all) {
        return Things(all.begin() + (all.empty() ? 0 : 1), all.end());
    };
    const auto put = [](Things& all, const Things& rest) {
        all.resize(all.empty() ? 0 : 1);
        all.insert(all.end(), rest.begin(), rest.end());
    };
    return things.as<Things>(view, put);
}

QWidget* itemList(Part<Things> items, const char* name, const QString& addWords,
                  const std::function<Point()>& cell) {
    Field& field = *items.field;
    items.path = name;
    const auto fill = [&field](Entry& entry, const Part<Placement>& item) {
        entry.add(kindButton(item, Layer::Item), 1);
        entry.addFold([item](QBoxLayout& panel) { addDetails(panel, item, Layer::Item); },
                      [&field, item] { return detailsOf(field.pack(), item.get()); });
    };
    const auto offers = [&field, cell](const Pick& append) {
        return kindOffers(field.sharedPack(), Layer::Item, {.at = cell()}, append);
    };
    return listOf<Placement>(items, {.addWords = addWords, .fill = fill, .offers = offers});
}

/// A heading and the controls for the first of some things, shown only while there is one.
QBoxLayout& addSection(QBoxLayout& sections, Part<Things> things, const char* name, Layer layer,
                       const std::function<bool()>& wanted) {
    auto* section = new QWidget;
    QVBoxLayout* const rows = columnIn(section, gap);
    Part<Placement> thing = itemOf(things, 0, [] { return std::size_t{0}; });
    thing.path = name;
    QLabel* const heading = sectionHeading({});
    heading->setObjectName(thing.path + ".heading");
    theme::pad(heading, {0, 12, 0, 2});
    things.showWhen(section, [wanted](const Things& here) { return !here.empty() && wanted(); });
    thing.follow([heading, field = thing.field](const Placement& now) {
        heading->setText(tr("%1 at %2, %3")
                             .arg(nameText(figureOf(field->pack(), now).name), QString::number(now.at.x),
                                  QString::number(now.at.y)));
    });
    rows->addWidget(heading);
    rows->addWidget(titled(tr("Kind"), kindButton(thing, layer)));
    addDetails(*rows, thing, layer);
    sections.addWidget(section);
    return *rows;
}

} // namespace

QWidget* coordinateBox(const Part<int>& part) {
    return typedBox(part, {.width = 44, .low = 0, .high = longestMapSide - 1});
}

QWidget* editorOf(const Part<std::vector<ItemSpec>>& kit) {
    const auto fill = [](Entry& entry, const Part<ItemSpec>& item) {
        entry.add(kitButton(item), 1);
        entry.add(countBox(item));
        const auto fillFold = [item](QBoxLayout& panel) {
            panel.addWidget(titled(tr("Chance"), chanceBox(item.member("chance", &ItemSpec::chance), 0),
                                   tr("That it is there at all")));
            panel.addWidget(itemDetails(item));
        };
        entry.addFold(fillFold, [item] {
            const ItemSpec& full = item.get();
            return rarerParts(
                item.field->pack(), std::vector{full},
                std::vector{ItemSpec{.kind = full.kind, .count = full.count, .anyOf = full.anyOf}});
        });
    };
    const auto offers = [&field = *kit.field](const ListPlan<ItemSpec>::Append& append) {
        return kitOffers(field, {.known = true}, append);
    };
    return listOf<ItemSpec>(kit, {.addWords = tr("+ Add item"), .fill = fill, .offers = offers});
}

QWidget* editorOf(const Part<Things>& things) {
    Field& field = *things.field;
    const auto fill = [&field](Entry& entry, const Part<Placement>& thing) {
        const Part<Point> at = thing.member("at", &Placement::at);
        entry.add(kindButton(thing, std::nullopt), 1);
        entry.add(wordLabel(tr("at")));
        entry.add(coordinateBox(at.member("x", &Point::x)));
        entry.add(coordinateBox(at.member("y", &Point::y)));
        const auto fillFold = [thing](QBoxLayout& panel) {
            for (const Layer layer : {Layer::Monster, Layer::Item, Layer::Trap})
                addDetails(panel, thing, layer);
        };
        entry.addFold(fillFold, [&field, thing] { return detailsOf(field.pack(), thing.get()); });
    };
    const auto offers = [&field](const Pick& append) {
        return allOffers(field.sharedPack(), {.at = {1, 1}}, append);
    };
    return listOf<Placement>(things, {.addWords = tr("+ Add thing"), .fill = fill, .offers = offers});
}

QWidget* cellEditor(const Part<Things>& things, const std::function<Point()>& cell) {
    auto* editor = new QWidget;
    QVBoxLayout* const sections = columnIn(editor);
    const Part<Things> monsters = thingsAt(things, cell, Layer::Monster);
    const Part<Things> items = thingsAt(things, cell, Layer::Item);
    const auto regardless = [] { return true; };
    addSection(*sections, monsters, "monster", Layer::Monster, regardless)
        .addWidget(itemList(items, "carries", tr("+ Give it an item"), cell));
    const Part<Things> pile = topFirst(items);
    QWidget* const beneath = itemList(allButFirst(pile), "beneath", tr("+ Put an item under it"), cell);
    addSection(*sections, pile, "item", Layer::Item, [monsters] {
        return monsters.get().empty();
    }).addWidget(beneath);
    pile.showWhen(beneath, [field = pile.field](const Things& here) {
        return here.size() > 1 || field->pack().rules.itemsPile;
    });
    addSection(*sections, thingsAt(things, cell, Layer::Trap), "trap", Layer::Trap, regardless);
    return editor;
}

} // namespace yendor::form
