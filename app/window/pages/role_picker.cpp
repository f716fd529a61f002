#include "app/window/pages/role_picker.h"

#include "app/window/pages/page_layout.h"
#include "app/window/wording.h"
#include "editor/base/qt_text.h"
#include "engine/store/pack_file.h"
#include "engine/world/naming.h"

#include <QComboBox>
#include <QSettings>

namespace yendor {
namespace {

constexpr const char* roleSetting = "start/role";
constexpr int longestOutfit = 420;
constexpr int outfitHeight = 74;

QString roleTitle(const Hero& hero) {
    return titleText(hero.name);
}

std::string spanOf(Dice dice, int level = 1) {
    const int least = dice.lowest(level);
    const int most = dice.highest(level);
    return least == most ? std::to_string(least) : fmt::format("{}–{}", least, most);
}

/// "dart", or "darts".
std::string kindIn(bool plural, ItemKindId kind, const Pack& pack) {
    if (!plural)
        return trueKindName(pack, Lore{}, kind);
    Lore lore;
    lore.edit(kind).known = true;
    const std::string pair = itemName(pack, lore, {.kind = kind, .count = 2});
    return pair.substr(pair.find(' ') + 1);
}

QString describe(const ItemSpec& spec, const Pack& pack) {
    const bool many = spec.count != Dice::exactly(1);
    std::string kind = spec.anyOf ? fmt::format("random {}{}", pack.classes[spec.anyOf].name, many ? "s" : "")
                                  : kindIn(many, spec.kind, pack);
    if (spec.plus != 0)
        kind = fmt::format("{:+} {}", spec.plus, kind);
    if (many)
        kind = fmt::format("{} {}", spanOf(spec.count), kind);
    return spec.chance.certain()
               ? translatedName(kind)
               : tr("perhaps %1").arg(translated(printable(many ? kind : withArticle(kind))));
}

QString outfitOf(const Hero& hero, const Pack& pack) {
    QStringList body{tr("%1 hit points").arg(toQt(spanOf(hero.hitPoints, hero.level)))};
    for (const StartingStat& start : hero.stats) {
        if (const Stat& stat = pack.stats[start.stat]; start.chance.certain() && !stat.hidden)
            body << translatedName(stat.name) + ' ' + toQt(spanOf(start.value));
    }
    if (hero.pet)
        body << translated(
            printable(withArticle(pack.monsters[hero.pet].name, pack.monsters[hero.pet].naming)));
    QStringList kit;
    for (const ItemSpec& spec : hero.kit)
        kit << describe(spec, pack);
    QStringList lines;
    if (!hero.description.empty())
        lines << translated(printable(hero.description));
    lines << body.join(", ") + '.'
          << (kit.empty() ? tr("No kit.") : toQt(capitalized(kit.join(", ").toStdString())) + '.');
    return abridged(lines.join('\n'), longestOutfit);
}

} // namespace

RolePicker::RolePicker()
    : names_(new QComboBox), outfit_(wrappedLabel("outfit", theme::font(12), theme::text)) {
    names_->setObjectName("role");
    names_->setAccessibleName(tr("Role"));
    names_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QScrollArea* const outfit = scrolling(outfit_, tr("What the role starts with"));
    theme::fixHeight(outfit, outfitHeight);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(theme::label(tr("Role"), theme::font(12), theme::muted), 0, 0);
    grid->addWidget(names_, 0, 1);
    grid->addWidget(outfit, 1, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    hide();
    connect(names_, &QComboBox::currentIndexChanged, this, [this](int index) {
        const Role& role = roles_.at(static_cast<std::size_t>(index));
        outfit_->setText(role.outfit);
        QSettings().setValue(roleSetting, role.name);
    });
}

void RolePicker::present(const std::filesystem::path& pack) {
    reader_.run([pack](const std::stop_token&) { return rolesIn(pack); },
                [this](std::vector<Role> roles) { list(std::move(roles)); });
}

HeroId RolePicker::chosenIn(const Pack& pack) {
    const QString name = QSettings().value(roleSetting).toString();
    const auto hero = std::ranges::find(pack.heroes, name, roleTitle);
    return hero == pack.heroes.end() ? HeroId{} : hero->id;
}

std::vector<RolePicker::Role> RolePicker::rolesIn(const std::filesystem::path& pack) {
    try {
        const Pack read = readPackFile(pack);
        std::vector<Role> roles;
        if (!read.races.empty())
            return roles;
        for (const Hero& hero : read.heroes)
            roles.push_back({roleTitle(hero), outfitOf(hero, read)});
        return roles;
    } catch (const Error&) {
        return {}; // Beginning a game says what is wrong with it.
    }
}

void RolePicker::list(std::vector<Role> roles) {
    const QSignalBlocker quietly(names_);
    roles_ = std::move(roles);
    names_->clear();
    for (const Role& role : roles_)
        names_->addItem(role.name);
    const int chosen = std::max(0, names_->findText(QSettings().value(roleSetting).toString()));
    names_->setCurrentIndex(chosen);
    outfit_->setText(roles_.empty() ? QString() : roles_.at(static_cast<std::size_t>(chosen)).outfit);
    setVisible(roles_.size() > 1);
}

} // namespace yendor
