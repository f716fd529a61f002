#include "app/window/hero_preview.h"

#include "app/window/page_layout.h"
#include "editor/qt_text.h"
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
            bars_.push_back(
                {toQt(capitalized(printable(stat.name))), toQt(statText(stat, value)), shareOf(stat, value)});
            spoken << bars_.back().name + " " + bars_.back().text;
        }
        setAccessibleDescription(spoken.join(", "));
        setFixedHeight(static_cast<int>(bars_.size()) * pitch);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QRect line(0, 0, width(), pitch);
        for (const Bar& bar : bars_) {
            theme::drawLine(painter, line, bar.name, theme::font(), theme::muted);
            theme::drawLine(painter, line, bar.text, theme::font(14, QFont::Bold), theme::text,
                            Qt::AlignRight);
            QRect track = line.adjusted(nameWidth, pitch / 3, -valueWidth, -pitch / 3);
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme::raised);
            painter.drawRoundedRect(track, 4, 4);
            track.setWidth(qRound(track.width() * bar.share));
            painter.setBrush(theme::mix(theme::raised, colorOf(bar.share), 0.75F));
            painter.drawRoundedRect(track, 4, 4);
            line.translate(0, pitch);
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

    static QColor colorOf(double share) {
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

std::string magicOf(const std::vector<SpellEntry>& spells) {
    if (spells.empty())
        return "none";
    std::string known;
    for (const SpellEntry& spell : spells) {
        if (spell.known)
            appendListed(known, spell.name);
    }
    const std::string all = counted(static_cast<std::int64_t>(spells.size()), "spell");
    return known.empty() ? fmt::format("{}, from level {}", all, spells.front().level)
                         : fmt::format("{}, starting with {}", all, known);
}

} // namespace

HeroPreview::HeroPreview()
    : stats_(new StatBars), figures_(wrappedLabel("heroFigures", theme::font(14, QFont::Bold), theme::text)),
      details_(wrappedLabel("heroDetails", theme::font(), theme::text)) {
    stats_->setObjectName("heroStats");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addWidget(stats_);
    column->addWidget(figures_);
    column->addWidget(scrolling(details_), 1);
}

void HeroPreview::present(const Game& game) {
    const Pack& pack = game.pack();
    const HeroView view(game);
    const HeroSheet sheet = view.sheet();
    stats_->present(pack, game.state().hero);

    QStringList figures{toQt(counted(sheet.maxHp, "hit point"))};
    if (sheet.maxMana > 0)
        figures << grouped(sheet.maxMana) + " " + toQt(pack.rules.manaName);
    figures << "armour " + grouped(sheet.armor) << toQt(counted(sheet.blows, "blow"));
    figures_->setText(figures.join("  ·  "));

    QStringList details;
    const auto tell = [&](const char* topic, const QString& text) {
        if (!text.isEmpty())
            details << topic + text + ".";
    };
    tell("Talents: ", toQt(printable(talentsOf(pack, pack.races[sheet.race], pack.heroes[sheet.role]))));
    tell("Magic: ", toQt(printable(magicOf(view.spells()))));
    std::string kit;
    const std::vector<PackEntry> entries = view.inventory();
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
        const auto copies = std::ranges::count(entries, entry->name, &PackEntry::name);
        if (std::ranges::find(entries, entry->name, &PackEntry::name) == entry)
            appendListed(kit, copies > 1 ? fmt::format("{} × {}", copies, entry->name) : entry->name);
    }
    appendListed(kit, fmt::format("{} gold", sheet.gold));
    tell("Kit: ", toQt(printable(kit)));
    if (const std::optional<int> next = sheet.nextLevelAt)
        tell("Next level: ", "at " + grouped(*next) + " experience");
    details_->setText(details.join("\n\n"));
}

} // namespace yendor
