#include "app/window/pages/hero_preview.h"

#include "app/window/pages/page_layout.h"
#include "app/window/wording.h"
#include "editor/base/qt_text.h"
#include "editor/frame/panels.h"
#include "engine/content/cell_value.h"
#include "engine/play/hero_view.h"
#include "engine/world/stats.h"

#include <QPainter>

namespace yendor {

/// A bar for each stat. It is green for a high one, and red for a low one.
class StatBars : public QWidget {
public:
    void present(const Pack& pack, const Creature& hero) {
        bars_.clear();
        QStringList spoken;
        for (const Stat& stat : pack.stats) {
            if (stat.hidden)
                continue;
            const int value = statOf(pack, hero, stat.id);
            bars_.push_back({titleText(stat.name), toQt(statText(stat, value)), shareOf(stat, value)});
            spoken << bars_.back().name + " " + bars_.back().text;
        }
        setAccessibleDescription(spoken.join(", "));
        theme::fixHeight(this, static_cast<int>(bars_.size()) * pitch);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const int step = theme::scaled(pitch);
        QRect line(0, 0, width(), step);
        for (const Bar& bar : bars_) {
            theme::drawLine(painter, line, bar.name, theme::font(), theme::muted);
            theme::drawLine(painter, line, bar.text, theme::font(14, QFont::Bold), theme::text,
                            Qt::AlignRight);
            QRect track =
                line.adjusted(theme::scaled(nameWidth), step / 3, -theme::scaled(valueWidth), -step / 3);
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme::raised.color());
            painter.drawRoundedRect(track, 4, 4);
            track.setWidth(qRound(track.width() * bar.share));
            painter.setBrush(theme::mix(theme::raised, colorOf(bar.share), 0.75F));
            painter.drawRoundedRect(track, 4, 4);
            line.translate(0, step);
        }
    }

private:
    static constexpr int pitch = 25;
    static constexpr int nameWidth = 100;
    static constexpr int valueWidth = 66;

    struct Bar {
        QString name;
        QString text;
        double share = 0;
    };

    /// All the percentiles together are worth a few points.
    static double shareOf(const Stat& stat, int value) {
        const auto points = [&](int each) {
            const int beyond = stat.percentileAbove > 0 ? std::max(0, each - stat.percentileAbove) : 0;
            return each - beyond + beyond / 20.0;
        };
        return std::clamp(points(value) / std::max(1.0, points(stat.highest)), 0.0, 1.0);
    }

    static theme::Paint colorOf(double share) {
        if (share < 0.36)
            return theme::red;
        return share < 0.68 ? theme::blue : theme::green;
    }

    std::vector<Bar> bars_;
};

namespace {

/// Those of race and role, with the amounts of the same one added up. What every role has is no talent.
std::string talentsOf(const Pack& pack, const Race& race, const Hero& role) {
    Traits talents = race.traits;
    for (const Trait& trait : role.traits) {
        const auto shares = [&](const Hero& other) { return std::ranges::count(other.traits, trait) > 0; };
        const auto same = std::ranges::find(talents, trait.word, &Trait::word);
        if (same != talents.end() && same->subject == trait.subject &&
            wordOf(trait.word).amount == TraitAmount::Bonus)
            same->amount = {same->amount.whole() + trait.amount.whole(), 1};
        else if (!std::ranges::all_of(pack.heroes, shares))
            talents.push_back(trait);
    }
    return toText(pack, talents);
}

QString magicOf(const std::vector<SpellEntry>& spells) {
    if (spells.empty())
        return tr("none");
    QStringList known;
    for (const SpellEntry& spell : spells) {
        if (spell.known)
            known << translatedName(spell.name);
    }
    const QString all = trn("%n spell", "%n spells", std::ssize(spells));
    return known.empty() ? tr("%1, from level %2").arg(all, grouped(spells.front().level))
                         : tr("%1, starting with %2").arg(all, known.join(", "));
}

QString kitOf(const HeroView& view) {
    QStringList kit;
    const std::vector<PackEntry> entries = view.inventory();
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
        const auto copies = std::ranges::count(entries, entry->name, &PackEntry::name);
        const QString name = translatedName(entry->name);
        if (std::ranges::find(entries, entry->name, &PackEntry::name) == entry)
            kit << (copies > 1 ? QString::number(copies) + " × " + name : name);
    }
    kit << tr("%1 gold").arg(view.sheet().gold);
    return kit.join(", ");
}

} // namespace

HeroPreview::HeroPreview()
    : stats_(new StatBars), figures_(wrappedLabel("heroFigures", theme::font(14, QFont::Bold), theme::text)),
      details_(wrappedLabel("heroDetails", theme::font(), theme::text)) {
    stats_->setObjectName("heroStats");
    stats_->setAccessibleName(tr("Stats"));
    QScrollArea* const details = scrolling(details_, tr("Talents, magic and kit"));
    fillSpareHeight(details, 60);
    QVBoxLayout* const column = columnIn(this, 10);
    column->addWidget(stats_);
    column->addWidget(figures_);
    column->addWidget(details, 1);
}

void HeroPreview::present(const Game& game) {
    const Pack& pack = game.pack();
    const HeroView view(game);
    const HeroSheet sheet = view.sheet();
    stats_->present(pack, game.state().hero);

    QStringList figures{trn("%n hit point", "%n hit points", sheet.maxHp)};
    if (sheet.maxMana > 0)
        figures << grouped(sheet.maxMana) + " " + translated(pack.rules.manaName);
    figures << tr("armour %1").arg(grouped(sheet.armor)) << trn("%n blow", "%n blows", sheet.blows);
    figures_->setText(figures.join("  ·  "));

    QStringList details;
    if (const std::string talents = talentsOf(pack, pack.races[sheet.race], pack.heroes[sheet.role]);
        !talents.empty())
        details << tr("Talents: %1.").arg(translated(printable(talents)));
    details << tr("Magic: %1.").arg(magicOf(view.spells())) << tr("Kit: %1.").arg(kitOf(view));
    if (const std::optional<int> next = sheet.nextLevelAt)
        details << tr("Next level: at %1 experience.").arg(grouped(*next));
    details_->setText(details.join("\n\n"));
}

} // namespace yendor
