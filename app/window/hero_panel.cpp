#include "app/window/hero_panel.h"

#include "editor/canvas/theme.h"
#include "editor/qt_text.h"

#include <QPainter>

namespace yendor {
namespace {

constexpr int nameHeight = 40;
constexpr int barHeight = 21;
constexpr int barPitch = 26;

constexpr int figureHeight = 42;
constexpr int figureColumns = 3;
constexpr int conditionHeight = 21;
constexpr int gap = 6;
constexpr double lowHealth = 1.0 / 3;

double shareOf(int part, int whole) {
    return whole > 0 ? std::clamp(static_cast<double>(part) / whole, 0.0, 1.0) : 1;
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

HeroPanel::Shown HeroPanel::shownOf(const HeroView& view) {
    const HeroSheet sheet = view.sheet();
    const int hp = std::max(0, sheet.hp);
    Shown shown{.name = toQt(sheet.name),
                .standing = QString("Level %1  ·  Depth %2").arg(sheet.level).arg(view.depth()),
                .health = {outOf(hp, sheet.maxHp), shareOf(hp, sheet.maxHp)},
                .experience = {grouped(sheet.experience), 1}};
    if (view.pack().heroes.size() > 1) {
        const QString role = toQt(capitalized(printable(view.pack().heroes[sheet.role].name)));
        shown.standing = QString("%1 %2  ·  Depth %3").arg(role, grouped(sheet.level), grouped(view.depth()));
    }
    if (const std::optional<int> next = sheet.nextLevelAt) {
        shown.experience = {outOf(sheet.experience, *next),
                            shareOf(sheet.experience - sheet.levelStartsAt, *next - sheet.levelStartsAt)};
    }
    for (const StatView& stat : sheet.stats)
        shown.figures.emplace_back(toQt(capitalized(stat.name)), toQt(stat.text));
    shown.figures.emplace_back("Armour", QString::number(sheet.armor));
    shown.figures.emplace_back("Gold", grouped(sheet.gold));
    if (const std::optional<int> capacity = sheet.capacity) {
        shown.burden = {outOf(sheet.burden, *capacity), shareOf(sheet.burden, *capacity)};
        if (sheet.burden > *capacity)
            shown.conditions.emplace_back("Overloaded", theme::red);
        else if (*capacity - sheet.burden < view.pack().rules.stairsNeedSpare)
            shown.conditions.emplace_back("Too laden for stairs", theme::accent);
    }
    if (sheet.hunger != Hunger::Fed) {
        const bool dire = sheet.hunger == Hunger::Weak || sheet.hunger == Hunger::Fainting;
        shown.conditions.emplace_back(toQt(capitalized(std::string(nameOf(sheet.hunger)))),
                                      dire ? theme::red : theme::accent);
    }
    if (sheet.debt > 0)
        shown.conditions.emplace_back("Owes " + grouped(sheet.debt), theme::accent);
    if (sheet.shackled)
        shown.conditions.emplace_back("Shackled", theme::red);
    if (sheet.gripped || sheet.engulfed)
        shown.conditions.emplace_back(sheet.engulfed ? "Engulfed" : "Gripped", theme::red);
    for (const ConditionId id : sheet.conditions) {
        const Condition& condition = view.pack().conditions[id];
        shown.conditions.emplace_back(toQt(capitalized(condition.name)), theme::colorOf(condition.color));
    }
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
    if (std::exchange(healthBefore_, shown_.health.share) > shown_.health.share)
        update();
}

int HeroPanel::figuresTop() const {
    return nameHeight + (shown_.burden ? 3 : 2) * barPitch + gap;
}

/// The last box is the empty place after the last condition, so a first one moves nothing.
std::vector<QRect> HeroPanel::conditionBoxes() const {
    const int figureRows = (static_cast<int>(shown_.figures.size()) + figureColumns - 1) / figureColumns;
    const QFontMetrics metrics(theme::font(12));
    const int room = width() - 2 * theme::margin;
    std::vector<QRect> boxes;
    QRect next(theme::margin, figuresTop() + figureRows * figureHeight, 0, conditionHeight);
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

void HeroPanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::panel);
    painter.setRenderHint(QPainter::Antialiasing);
    QRect box(theme::margin, 4, width() - 2 * theme::margin, nameHeight - 4);
    const int taken =
        theme::drawLine(painter, box, shown_.standing, theme::font(), theme::muted, Qt::AlignRight);
    theme::drawLine(painter, box.adjusted(0, 0, -taken - gap, 0), shown_.name, theme::font(17, QFont::Bold),
                    theme::text);

    box = QRect(box.x(), nameHeight, box.width(), barHeight);
    const bool low = shown_.health.share <= lowHealth;
    fillBar(painter, box, 1, low ? theme::mix(theme::raised, theme::red, 0.16F) : theme::raised);
    fillBar(painter, box, healthBefore_, theme::mix(theme::raised, theme::accent, 0.55F));
    fillBar(painter, box, shown_.health.share, theme::mix(theme::raised, theme::red, low ? 0.85F : 0.52F));
    labelBar(painter, box, "Hit points", shown_.health.text);
    box.translate(0, barPitch);
    fillBar(painter, box, 1, theme::raised);
    fillBar(painter, box, shown_.experience.share, theme::mix(theme::raised, theme::blue, 0.5F));
    labelBar(painter, box, "Experience", shown_.experience.text);
    if (const std::optional<Bar>& burden = shown_.burden) {
        box.translate(0, barPitch);
        fillBar(painter, box, 1, theme::raised);
        fillBar(painter, box, burden->share,
                theme::mix(theme::raised, burden->share < 1 ? theme::muted : theme::accent, 0.4F));
        labelBar(painter, box, "Weight", burden->text);
    }

    const int column = box.width() / figureColumns;
    int index = 0;
    for (const auto& [name, value] : shown_.figures) {
        const QRect top(box.x() + index % figureColumns * column,
                        figuresTop() + index / figureColumns * figureHeight, column, 15);
        theme::drawLine(painter, top, name, theme::font(11), theme::muted);
        theme::drawLine(painter, top.adjusted(0, 15, 0, 21), value, theme::font(16, QFont::Bold),
                        theme::text);
        ++index;
    }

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
