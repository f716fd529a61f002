#include "app/window/docks/hero_panel.h"

#include "app/window/settings/play_settings.h"
#include "app/window/wording.h"
#include "editor/base/accessible.h"
#include "editor/base/qt_text.h"
#include "editor/theme/theme.h"
#include "engine/input/activities/vigil.h"
#include "engine/play/counter.h"

#include <QPainter>

namespace yendor {
namespace {

using theme::scaled;

constexpr int nameHeight = 40;
constexpr int barHeight = 21;
constexpr int barPitch = 26;

constexpr int figureHeight = 42;
constexpr int heroLineHeight = 20;
constexpr int statColumns = 3;
constexpr std::size_t mostStatsInFull = 4;
constexpr int conditionHeight = 21;
constexpr int heroGap = 6;

constexpr int lowFuel = 100;
constexpr Color manaColor{0xB48CF0};

double shareOf(int part, int whole) {
    return whole > 0 ? std::clamp(static_cast<double>(part) / whole, 0.0, 1.0) : 1;
}

int rowsFor(std::size_t count, int columns) {
    return (static_cast<int>(count) + columns - 1) / columns;
}

QString outOf(int part, int whole) {
    return grouped(part) + " / " + grouped(whole);
}

/// How much of its colour a bar takes. Its words have to be read on it.
float tint(float inTheDark) {
    return theme::scheme() == theme::Scheme::Dark ? inTheDark : inTheDark * 0.7F;
}

QColor colorOf(const std::variant<theme::Paint, Color>& dye) {
    const Color* const own = std::get_if<Color>(&dye);
    return own != nullptr ? theme::colorOf(*own) : std::get<theme::Paint>(dye).color();
}

void fillBar(QPainter& painter, QRect box, double share, const QColor& color) {
    painter.setClipRect(box.adjusted(0, 0, qRound((share - 1) * box.width()), 0));
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(box, 4, 4);
    painter.setClipping(false);
}

void labelBar(QPainter& painter, QRect box, const QString& name, const QString& figures) {
    box.adjust(8, 0, -8, 0);
    const int taken =
        theme::drawLine(painter, box, figures, theme::font(12, QFont::Bold), theme::text, Qt::AlignRight);
    theme::drawLine(painter, box.adjusted(0, 0, -taken - heroGap, 0), name, theme::font(12), theme::text);
}

} // namespace

HeroPanel::HeroPanel() : lowHealth_(settings::lowHealthLevel()) {
    whenSettingsChange(this, [this] { lowHealth_ = settings::lowHealthLevel(); });
    setAttribute(Qt::WA_OpaquePaintEvent);
    theme::leastWidth(this, 264);
    theme::follow(this, [this] { fitHeight(); });
    expose(this, QAccessible::Grouping, [this] { return spokenParts(); });
}

std::vector<SpokenPart> HeroPanel::spokenParts() const {
    QStringList lines{shown_.name, shown_.standing, shown_.calling, shown_.clock};
    for (const Bar& bar : shown_.bars)
        lines << bar.name + ": " + bar.text;
    for (const Figures* const figures : {&shown_.stats, &shown_.figures}) {
        for (const auto& [name, value] : *figures)
            lines << name + ": " + value;
    }
    lines << shown_.errand;
    for (const auto& [name, dye] : shown_.conditions)
        lines << name;
    std::vector<SpokenPart> parts;
    for (const QString& line : std::as_const(lines)) {
        if (!line.isEmpty())
            parts.push_back({line});
    }
    return parts;
}

std::vector<HeroPanel::Bar> HeroPanel::barsOf(const HeroSheet& sheet, const Pack& pack) {
    const int hp = std::max(0, sheet.hp);
    std::vector<Bar> bars{
        {tr("Hit points"), outOf(hp, sheet.maxHp), shareOf(hp, sheet.maxHp), theme::red, 0.52F}};
    if (sheet.maxMana > 0) {
        bars.push_back({titleText(pack.rules.manaName), outOf(sheet.mana, sheet.maxMana),
                        shareOf(sheet.mana, sheet.maxMana), manaColor, 0.5F});
    }
    Bar& experience =
        bars.emplace_back(Bar{tr("Experience"), grouped(sheet.experience), 1, theme::blue, 0.5F});
    if (const std::optional<int> next = sheet.nextLevelAt) {
        experience.text = outOf(sheet.experience, *next);
        experience.share = shareOf(sheet.experience - sheet.levelStartsAt, *next - sheet.levelStartsAt);
    }
    if (const std::optional<int> capacity = sheet.capacity) {
        const double share = shareOf(sheet.burden, *capacity);
        bars.push_back({tr("Weight"), outOf(sheet.burden, *capacity), share,
                        share < 1 ? theme::muted : theme::accent, 0.4F});
    }
    return bars;
}

HeroPanel::Badges HeroPanel::conditionsOf(const HeroSheet& sheet, const Pack& pack) {
    Badges conditions;
    if (sheet.champion)
        conditions.emplace_back(tr("Champion"), theme::accent);
    if (const std::optional<int> capacity = sheet.capacity) {
        if (sheet.burden > *capacity)
            conditions.emplace_back(tr("Overloaded"), theme::red);
        else if (*capacity - sheet.burden < pack.rules.stairsNeedSpare)
            conditions.emplace_back(tr("Too laden for stairs"), theme::accent);
    }
    if (sheet.hunger != Hunger::Fed) {
        const bool dire = sheet.hunger == Hunger::Weak || sheet.hunger == Hunger::Fainting;
        conditions.emplace_back(translated(capitalized(std::string(nameOf(sheet.hunger)))),
                                dire ? theme::red : theme::accent);
    }
    if (const std::optional<int> fuel = sheet.fuel; fuel && *fuel < lowFuel)
        conditions.emplace_back(*fuel > 0 ? tr("Light failing") : tr("Light out"), theme::red);
    if (sheet.debt > 0)
        conditions.emplace_back(tr("Owes %1").arg(grouped(sheet.debt)), theme::accent);
    if (sheet.maimed > 0)
        conditions.emplace_back(tr("Maimed %1").arg(grouped(sheet.maimed)), theme::red);
    if (sheet.images > 0)
        conditions.emplace_back(trn("%n image", "%n images", sheet.images), theme::blue);
    if (sheet.shackled)
        conditions.emplace_back(tr("Shackled"), theme::red);
    if (sheet.gripped || sheet.engulfed)
        conditions.emplace_back(sheet.engulfed ? tr("Engulfed") : tr("Gripped"), theme::red);
    for (const ConditionId id : sheet.conditions) {
        const Condition& condition = pack.conditions[id];
        conditions.emplace_back(translated(capitalized(condition.name)), condition.color);
    }
    return conditions;
}

HeroPanel::Shown HeroPanel::shownOf(const HeroView& view) const {
    const Pack& pack = view.pack();
    const HeroSheet sheet = view.sheet();
    const std::string role = printable(pack.heroes[sheet.role].name);
    const bool ranked = pack.heroes.size() > 1 && !sheet.race;
    Shown shown{.name = toQt(sheet.name),
                .standing = ranked ? translated(capitalized(role)) + " " + grouped(sheet.level)
                                   : tr("Level %1").arg(grouped(sheet.level)),
                .bars = barsOf(sheet, pack),
                .errand = translated(printable(view.errand())),
                .conditions = conditionsOf(sheet, pack),
                .endangered =
                    sheet.hp <= 0 || Safeguards{.lowHealth = lowHealth_}.isLow(sheet.hp, sheet.maxHp)};
    if (sheet.race)
        shown.calling = titleText(pack.races[sheet.race].name) + " " + translated(role);
    if (const std::optional<TimeOfDay> time = view.timeOfDay())
        shown.clock = (time->daylight ? "☀ " : "☾ ") + translated(toText(*time));
    if (view.realm())
        shown.clock = levelTitle(view.placeName());
    else
        shown.standing += "  ·  " + depthTitle(view.depth());
    if (view.chased())
        shown.conditions.emplace(shown.conditions.begin(), tr("Hunted"), theme::red);
    for (const StatView& stat : sheet.stats) {
        const QString name = translated(capitalized(stat.name));
        if (sheet.stats.size() > mostStatsInFull)
            shown.stats.emplace_back(name.left(3), toQt(stat.text));
        else
            shown.figures.emplace_back(name, toQt(stat.text));
    }
    shown.figures.emplace_back(tr("Armour"), QString::number(sheet.armor));
    shown.figures.emplace_back(tr("Gold"), grouped(sheet.gold));
    if (const std::optional<int> fuel = sheet.fuel)
        shown.figures.emplace_back(tr("Fuel"), grouped(*fuel));
    if (const std::optional<int> reputation = sheet.reputation)
        shown.figures.emplace_back(tr("Reputation"), grouped(*reputation));
    return shown;
}

void HeroPanel::present(const HeroView& view) {

    Shown shown = shownOf(view);
    if (shown == shown_)
        return;
    shown_ = std::move(shown);
    fitHeight();
    update();
}

void HeroPanel::age() {
    if (std::exchange(healthBefore_, health()) > health())
        update();
}

int HeroPanel::barsTop() const {
    return scaled(nameHeight) +
           (shown_.calling.isEmpty() && shown_.clock.isEmpty() ? 0 : scaled(heroLineHeight));
}

int HeroPanel::statsTop() const {
    return barsTop() + static_cast<int>(shown_.bars.size()) * scaled(barPitch);
}

int HeroPanel::figuresTop() const {
    return statsTop() + rowsFor(shown_.stats.size(), statColumns) * scaled(heroLineHeight) + heroGap;
}

/// Four figures share a row, sooner than leave one alone on another.
int HeroPanel::figureColumns() const {
    return shown_.figures.size() == statColumns + 1 ? statColumns + 1 : statColumns;
}

int HeroPanel::errandTop() const {
    return figuresTop() + rowsFor(shown_.figures.size(), figureColumns()) * scaled(figureHeight) - heroGap;
}

/// The last box is the empty place after the last condition, so a first one moves nothing.
std::vector<QRect> HeroPanel::conditionBoxes() const {
    const QFontMetrics metrics(theme::font(12));
    const int room = width() - 2 * theme::margin;
    std::vector<QRect> boxes;
    QRect next(theme::margin, errandTop() + heroGap + (shown_.errand.isEmpty() ? 0 : scaled(heroLineHeight)),
               0, scaled(conditionHeight));
    for (const auto& [name, dye] : shown_.conditions) {
        next.setWidth(std::min(room, metrics.horizontalAdvance(name) + scaled(conditionHeight) + 2));
        if (next.right() >= theme::margin + room)
            next.moveTo(theme::margin, next.y() + scaled(conditionHeight) + heroGap);
        boxes.push_back(next);
        next.moveLeft(next.right() + heroGap);
    }
    boxes.push_back(next);
    return boxes;
}

void HeroPanel::fitHeight() {
    setFixedHeight(conditionBoxes().back().bottom() + heroGap + 2);
}

void HeroPanel::resizeEvent(QResizeEvent* /*event*/) {
    fitHeight();
}

void HeroPanel::paintBars(QPainter& painter, QRect box) const {
    for (const Bar& bar : shown_.bars) {
        const bool isHealth = &bar == &shown_.bars.front();
        const bool low = isHealth && shown_.endangered;
        fillBar(painter, box, 1, low ? theme::mix(theme::raised, theme::red, 0.16F) : theme::raised);
        // Only a fresh wound: drawn under a bar as long as itself, it would tint that bar's smoothed edge.
        if (isHealth && healthBefore_ > bar.share)
            fillBar(painter, box, healthBefore_, theme::mix(theme::raised, theme::accent, tint(0.55F)));
        fillBar(painter, box, bar.share,
                theme::mix(theme::raised, colorOf(bar.dye), tint(low ? 0.85F : bar.strength)));
        labelBar(painter, box, bar.name, bar.text);
        box.translate(0, scaled(barPitch));
    }
}

void HeroPanel::paintFigures(QPainter& painter, QRect box) const {
    constexpr int statNameWidth = 28;
    for (int index = 0; const auto& [name, value] : shown_.stats) {
        const int column = box.width() / statColumns;
        const QRect line(box.x() + index % statColumns * column,
                         statsTop() + index / statColumns * scaled(heroLineHeight), column,
                         scaled(heroLineHeight));
        theme::drawLine(painter, line, name, theme::font(11), theme::muted);
        // There is no room for the best in brackets, so a star tells that the stat is not at it.
        const QString now = value.section(" (", 0, 0);
        const bool usual = value == now || value.endsWith("(" + now + ")");
        theme::drawLine(painter, line.adjusted(scaled(statNameWidth), 0, 0, 0), usual ? now : now + "*",
                        theme::font(14, QFont::Bold), usual ? theme::text : theme::accent);
        ++index;
    }
    const int columns = figureColumns();
    const QFont valueFont = theme::font(columns > statColumns ? 14 : 16, QFont::Bold);
    for (int index = 0; const auto& [name, value] : shown_.figures) {
        const int column = box.width() / columns;
        const QRect top(box.x() + index % columns * column,
                        figuresTop() + index / columns * scaled(figureHeight), column, scaled(15));
        theme::drawLine(painter, top, name, theme::font(11), theme::muted);
        theme::drawLine(painter, top.adjusted(0, scaled(15), 0, scaled(21)), value, valueFont, theme::text);
        ++index;
    }
}

void HeroPanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::panel);
    painter.setRenderHint(QPainter::Antialiasing);
    QRect box(theme::margin, 4, width() - 2 * theme::margin, scaled(nameHeight) - 4);
    const QFont nameFont = theme::font(17, QFont::Bold);
    const int keptForName =
        std::min(QFontMetrics(nameFont).horizontalAdvance(shown_.name), box.width() / 3) + heroGap;
    // The depth matters more than the role, so it is the start that gives way.
    const QString standing =
        QFontMetrics(theme::font()).elidedText(shown_.standing, Qt::ElideLeft, box.width() - keptForName);
    const int taken = theme::drawLine(painter, box, standing, theme::font(), theme::muted, Qt::AlignRight);
    theme::drawLine(painter, box.adjusted(0, 0, -taken - heroGap, 0), shown_.name, nameFont, theme::text);

    box = QRect(box.x(), scaled(nameHeight) - heroGap, box.width(), scaled(heroLineHeight));
    const int clock =
        theme::drawLine(painter, box, shown_.clock, theme::font(12), theme::muted, Qt::AlignRight);
    theme::drawLine(painter, box.adjusted(0, 0, -clock - heroGap, 0), shown_.calling, theme::font(12),
                    theme::muted);
    paintBars(painter, {box.x(), barsTop(), box.width(), scaled(barHeight)});
    paintFigures(painter, box);
    box.moveTop(errandTop());
    theme::drawLine(painter, box, shown_.errand, theme::font(12), theme::accent);

    const std::vector<QRect> boxes = conditionBoxes();
    auto place = boxes.begin();
    for (const auto& [name, dye] : shown_.conditions) {
        const QColor color = colorOf(dye);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::mix(theme::panel, color, tint(0.22F)));
        painter.drawRoundedRect(*place, scaled(conditionHeight) / 2.0, scaled(conditionHeight) / 2.0);
        theme::drawLine(painter, *place++, name, theme::font(12), color, Qt::AlignHCenter);
    }
}

} // namespace yendor
