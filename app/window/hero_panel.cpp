#include "app/window/hero_panel.h"

#include "app/window/listings.h"
#include "editor/canvas/theme.h"
#include "editor/qt_text.h"
#include "engine/play/counter.h"

#include <QPainter>

namespace yendor {
namespace {

constexpr int nameHeight = 40;
constexpr int barHeight = 21;
constexpr int barPitch = 26;

constexpr int figureHeight = 42;
constexpr int lineHeight = 20;
constexpr int statColumns = 3;
constexpr std::size_t mostStatsInFull = 4;
constexpr int conditionHeight = 21;
constexpr int gap = 6;
constexpr double lowHealth = 1.0 / 3;
constexpr int lowFuel = 100;
constexpr QColor manaColor{0xB4, 0x8C, 0xF0};

double shareOf(int part, int whole) {
    return whole > 0 ? std::clamp(static_cast<double>(part) / whole, 0.0, 1.0) : 1;
}

int rowsFor(std::size_t count, int columns) {
    return (static_cast<int>(count) + columns - 1) / columns;
}

QString outOf(int part, int whole) {
    return grouped(part) + " / " + grouped(whole);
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
    theme::drawLine(painter, box.adjusted(0, 0, -taken - gap, 0), name, theme::font(12), theme::text);
}

} // namespace

HeroPanel::HeroPanel() {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumWidth(264);
}

std::vector<HeroPanel::Bar> HeroPanel::barsOf(const HeroSheet& sheet, const Pack& pack) {
    const int hp = std::max(0, sheet.hp);
    const double health = shareOf(hp, sheet.maxHp);
    std::vector<Bar> bars{{"Hit points", outOf(hp, sheet.maxHp), health,
                           theme::mix(theme::raised, theme::red, health <= lowHealth ? 0.85F : 0.52F)}};
    if (sheet.maxMana > 0) {
        bars.push_back({levelTitle(pack.rules.manaName), outOf(sheet.mana, sheet.maxMana),
                        shareOf(sheet.mana, sheet.maxMana), theme::mix(theme::raised, manaColor, 0.5F)});
    }
    Bar& experience = bars.emplace_back(
        Bar{"Experience", grouped(sheet.experience), 1, theme::mix(theme::raised, theme::blue, 0.5F)});
    if (const std::optional<int> next = sheet.nextLevelAt) {
        experience.text = outOf(sheet.experience, *next);
        experience.share = shareOf(sheet.experience - sheet.levelStartsAt, *next - sheet.levelStartsAt);
    }
    if (const std::optional<int> capacity = sheet.capacity) {
        const double share = shareOf(sheet.burden, *capacity);
        bars.push_back({"Weight", outOf(sheet.burden, *capacity), share,
                        theme::mix(theme::raised, share < 1 ? theme::muted : theme::accent, 0.4F)});
    }
    return bars;
}

std::vector<std::pair<QString, QColor>> HeroPanel::conditionsOf(const HeroSheet& sheet, const Pack& pack) {
    std::vector<std::pair<QString, QColor>> conditions;
    if (sheet.champion)
        conditions.emplace_back("Champion", theme::accent);
    if (const std::optional<int> capacity = sheet.capacity) {
        if (sheet.burden > *capacity)
            conditions.emplace_back("Overloaded", theme::red);
        else if (*capacity - sheet.burden < pack.rules.stairsNeedSpare)
            conditions.emplace_back("Too laden for stairs", theme::accent);
    }
    if (sheet.hunger != Hunger::Fed) {
        const bool dire = sheet.hunger == Hunger::Weak || sheet.hunger == Hunger::Fainting;
        conditions.emplace_back(toQt(capitalized(std::string(nameOf(sheet.hunger)))),
                                dire ? theme::red : theme::accent);
    }
    if (const std::optional<int> fuel = sheet.fuel; fuel && *fuel < lowFuel)
        conditions.emplace_back(*fuel > 0 ? "Light failing" : "Light out", theme::red);
    if (sheet.debt > 0)
        conditions.emplace_back("Owes " + grouped(sheet.debt), theme::accent);
    if (sheet.maimed > 0)
        conditions.emplace_back("Maimed " + grouped(sheet.maimed), theme::red);
    if (sheet.images > 0)
        conditions.emplace_back(toQt(counted(sheet.images, "image")), theme::blue);
    if (sheet.shackled)
        conditions.emplace_back("Shackled", theme::red);
    if (sheet.gripped || sheet.engulfed)
        conditions.emplace_back(sheet.engulfed ? "Engulfed" : "Gripped", theme::red);
    for (const ConditionId id : sheet.conditions) {
        const Condition& condition = pack.conditions[id];
        conditions.emplace_back(toQt(capitalized(condition.name)), theme::colorOf(condition.color));
    }
    return conditions;
}

HeroPanel::Shown HeroPanel::shownOf(const HeroView& view) {
    const Pack& pack = view.pack();
    const HeroSheet sheet = view.sheet();
    const std::string role = printable(pack.heroes[sheet.role].name);
    const QString rank = pack.heroes.size() > 1 && !sheet.race ? toQt(capitalized(role)) : "Level";
    Shown shown{.name = toQt(sheet.name),
                .standing = rank + " " + grouped(sheet.level),
                .bars = barsOf(sheet, pack),
                .errand = toQt(printable(view.errand())),
                .conditions = conditionsOf(sheet, pack)};
    if (sheet.race)
        shown.calling = toQt(capitalized(printable(pack.races[sheet.race].name)) + " " + role);
    if (const std::optional<TimeOfDay> time = view.timeOfDay())
        shown.clock = (time->daylight ? "☀ " : "☾ ") + toQt(toText(*time));
    if (view.realm())
        shown.clock = levelTitle(view.placeName());
    else
        shown.standing += "  ·  " + depthTitle(view.depth());
    if (view.chased())
        shown.conditions.emplace(shown.conditions.begin(), "Hunted", theme::red);
    for (const StatView& stat : sheet.stats) {
        const QString name = toQt(capitalized(stat.name));
        if (sheet.stats.size() > mostStatsInFull)
            shown.stats.emplace_back(name.left(3), toQt(stat.text));
        else
            shown.figures.emplace_back(name, toQt(stat.text));
    }
    shown.figures.emplace_back("Armour", QString::number(sheet.armor));
    shown.figures.emplace_back("Gold", grouped(sheet.gold));
    if (const std::optional<int> fuel = sheet.fuel)
        shown.figures.emplace_back("Fuel", grouped(*fuel));
    if (const std::optional<int> reputation = sheet.reputation)
        shown.figures.emplace_back("Reputation", grouped(*reputation));
    return shown;
}

void HeroPanel::present(const HeroView& view) {
    setAccessibleDescription(toQt(view.statusLine()));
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
    return nameHeight + (shown_.calling.isEmpty() && shown_.clock.isEmpty() ? 0 : lineHeight);
}

int HeroPanel::statsTop() const {
    return barsTop() + static_cast<int>(shown_.bars.size()) * barPitch;
}

int HeroPanel::figuresTop() const {
    return statsTop() + rowsFor(shown_.stats.size(), statColumns) * lineHeight + gap;
}

/// Four figures share a row, sooner than leave one alone on another.
int HeroPanel::figureColumns() const {
    return shown_.figures.size() == statColumns + 1 ? statColumns + 1 : statColumns;
}

int HeroPanel::errandTop() const {
    return figuresTop() + rowsFor(shown_.figures.size(), figureColumns()) * figureHeight - gap;
}

/// The last box is the empty place after the last condition, so a first one moves nothing.
std::vector<QRect> HeroPanel::conditionBoxes() const {
    const QFontMetrics metrics(theme::font(12));
    const int room = width() - 2 * theme::margin;
    std::vector<QRect> boxes;
    QRect next(theme::margin, errandTop() + gap + (shown_.errand.isEmpty() ? 0 : lineHeight), 0,
               conditionHeight);
    for (const auto& [name, color] : shown_.conditions) {
        next.setWidth(std::min(room, metrics.horizontalAdvance(name) + conditionHeight + 2));
        if (next.right() >= theme::margin + room)
            next.moveTo(theme::margin, next.y() + conditionHeight + gap);
        boxes.push_back(next);
        next.moveLeft(next.right() + gap);
    }
    boxes.push_back(next);
    return boxes;
}

void HeroPanel::fitHeight() {
    setFixedHeight(conditionBoxes().back().bottom() + gap + 2);
}

void HeroPanel::resizeEvent(QResizeEvent* /*event*/) {
    fitHeight();
}

void HeroPanel::paintBars(QPainter& painter, QRect box) const {
    for (const Bar& bar : shown_.bars) {
        const bool isHealth = &bar == &shown_.bars.front();
        const bool low = isHealth && bar.share <= lowHealth;
        fillBar(painter, box, 1, low ? theme::mix(theme::raised, theme::red, 0.16F) : theme::raised);
        if (isHealth)
            fillBar(painter, box, healthBefore_, theme::mix(theme::raised, theme::accent, 0.55F));
        fillBar(painter, box, bar.share, bar.color);
        labelBar(painter, box, bar.name, bar.text);
        box.translate(0, barPitch);
    }
}

void HeroPanel::paintFigures(QPainter& painter, QRect box) const {
    constexpr int statNameWidth = 28;
    for (int index = 0; const auto& [name, value] : shown_.stats) {
        const int column = box.width() / statColumns;
        const QRect line(box.x() + index % statColumns * column,
                         statsTop() + index / statColumns * lineHeight, column, lineHeight);
        theme::drawLine(painter, line, name, theme::font(11), theme::muted);
        // There is no room for the best in brackets, so a colour tells that the stat is not at it.
        const QString now = value.section(" (", 0, 0);
        const bool usual = value == now || value.endsWith("(" + now + ")");
        theme::drawLine(painter, line.adjusted(statNameWidth, 0, 0, 0), now, theme::font(14, QFont::Bold),
                        usual ? theme::text : theme::accent);
        ++index;
    }
    const int columns = figureColumns();
    const QFont valueFont = theme::font(columns > statColumns ? 14 : 16, QFont::Bold);
    for (int index = 0; const auto& [name, value] : shown_.figures) {
        const int column = box.width() / columns;
        const QRect top(box.x() + index % columns * column, figuresTop() + index / columns * figureHeight,
                        column, 15);
        theme::drawLine(painter, top, name, theme::font(11), theme::muted);
        theme::drawLine(painter, top.adjusted(0, 15, 0, 21), value, valueFont, theme::text);
        ++index;
    }
}

void HeroPanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::panel);
    painter.setRenderHint(QPainter::Antialiasing);
    QRect box(theme::margin, 4, width() - 2 * theme::margin, nameHeight - 4);
    const int taken =
        theme::drawLine(painter, box, shown_.standing, theme::font(), theme::muted, Qt::AlignRight);
    theme::drawLine(painter, box.adjusted(0, 0, -taken - gap, 0), shown_.name, theme::font(17, QFont::Bold),
                    theme::text);

    box = QRect(box.x(), nameHeight - gap, box.width(), lineHeight);
    const int clock =
        theme::drawLine(painter, box, shown_.clock, theme::font(12), theme::muted, Qt::AlignRight);
    theme::drawLine(painter, box.adjusted(0, 0, -clock - gap, 0), shown_.calling, theme::font(12),
                    theme::muted);
    paintBars(painter, {box.x(), barsTop(), box.width(), barHeight});
    paintFigures(painter, box);
    box.moveTop(errandTop());
    theme::drawLine(painter, box, shown_.errand, theme::font(12), theme::accent);

    const std::vector<QRect> boxes = conditionBoxes();
    auto place = boxes.begin();
    for (const auto& [name, color] : shown_.conditions) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::mix(theme::panel, color, 0.22F));
        painter.drawRoundedRect(*place, conditionHeight / 2.0, conditionHeight / 2.0);
        theme::drawLine(painter, *place++, name, theme::font(12), color, Qt::AlignHCenter);
    }
}

} // namespace yendor
