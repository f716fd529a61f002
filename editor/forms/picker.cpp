#include "editor/forms/picker.h"

#include "editor/base/announce.h"
#include "editor/language/translation.h"
#include "editor/theme/theme.h"
#include "engine/content/free_letters.h"
#include "engine/content/palette.h"

#include <QApplication>
#include <QBoxLayout>
#include <QColorDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPainter>
#include <QScreen>
#include <QStyledItemDelegate>

namespace yendor::form {
namespace {

constexpr int pickerWidth = 356;
constexpr int tallestList = 420;
constexpr int lineHeight = 26;
constexpr int glyphSide = 28;
constexpr int inset = 8;
/// Beyond this, every choice is given the first one's height, so that none need be measured.
constexpr int mostMeasured = 200;

/// The choices that match a search: first those named by it, then those that start with it, and so on.
class Matches : public QAbstractListModel {
public:
    explicit Matches(Offers offers) : offers_(std::move(offers)) { search({}); }

    void search(const QString& text) {
        std::array<std::vector<Match>, 4> ranks;
        for (const Offer& offer : offers_) {
            for (int index = 0; index < offer.count; ++index) {
                if (const auto rank = text.isEmpty() ? 0 : rankOf(offer.at(index), text))
                    ranks.at(*rank).push_back({&offer, index});
            }
        }
        beginResetModel();
        matches_.clear();
        for (const std::vector<Match>& rank : ranks)
            matches_.insert(matches_.end(), rank.begin(), rank.end());
        endResetModel();
    }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(matches_.size());
    }
    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid())
            return {};
        if (role == Qt::AccessibleDescriptionRole)
            return choice(index).help;
        return role == Qt::DisplayRole ? choice(index).name : QVariant();
    }

    Choice choice(const QModelIndex& index) const { return at(index).offer->at(at(index).index); }
    void pick(const QModelIndex& index) const { at(index).offer->pick(at(index).index); }
    QModelIndex current() const {
        const auto found =
            std::ranges::find_if(matches_, [](Match match) { return match.index == match.offer->current; });
        return index(found == matches_.end() ? 0 : static_cast<int>(found - matches_.begin()));
    }

private:
    struct Match {
        const Offer* offer;
        int index;
    };

    static std::optional<std::size_t> rankOf(const Choice& choice, const QString& text) {
        const qsizetype found = choice.name.indexOf(text, 0, Qt::CaseInsensitive);
        if (found == 0)
            return choice.name.size() == text.size() ? 0 : 1;
        if (found > 0)
            return 2;
        return choice.help.contains(text, Qt::CaseInsensitive) ? std::optional<std::size_t>(3) : std::nullopt;
    }
    Match at(const QModelIndex& index) const { return matches_.at(static_cast<std::size_t>(index.row())); }

    Offers offers_;
    std::vector<Match> matches_;
};

/// Paints a name with its help: beside it if that is short, and else below.
class ChoicePainter : public QStyledItemDelegate {
public:
    ChoicePainter(const Matches& matches, bool grid) : matches_(&matches), grid_(grid) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
        if (grid_)
            return {theme::scaled(glyphSide), theme::scaled(glyphSide)};
        const QString help = matches_->choice(index).help;
        const QRect wrapped = QFontMetrics(theme::font(11))
                                  .boundingRect({0, 0, theme::scaled(helpWidth), 0}, Qt::TextWordWrap, help);
        return {theme::scaled(helpWidth),
                theme::scaled(lineHeight) + (isSentence(help) ? wrapped.height() + 2 : 0)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Choice choice = matches_->choice(index);
        if (option.state.testFlag(QStyle::State_Selected))
            theme::drawBox(*painter, option.rect, theme::chosen(), theme::accent);
        if (grid_) {
            QFont type = theme::glyphFont(16);
            type.setUnderline(choice.favored);
            theme::drawLine(*painter, option.rect, choice.name, type,
                            choice.favored ? theme::green : theme::text, Qt::AlignHCenter);
            return;
        }
        QRect line(option.rect.x() + inset, option.rect.y(), theme::scaled(helpWidth),
                   theme::scaled(lineHeight));
        if (choice.swatch) {
            theme::drawBox(*painter, {line.x(), line.y() + 5, 32, line.height() - 10}, *choice.swatch,
                           theme::line);
            line.setLeft(line.x() + 32 + inset);
        }
        const int used = theme::drawLine(*painter, line, choice.name, theme::font(), theme::text);
        if (!isSentence(choice.help)) {
            theme::drawLine(*painter, line.adjusted(used + inset, 0, 0, 0), choice.help, theme::font(11),
                            theme::muted, Qt::AlignRight);
            return;
        }
        painter->setFont(theme::font(11));
        painter->setPen(theme::muted.color());
        painter->drawText(QRect(line.x(), line.bottom() - 2, theme::scaled(helpWidth), option.rect.height()),
                          Qt::TextWordWrap, choice.help);
    }

private:
    static constexpr int helpWidth = pickerWidth - 5 * inset;
    static bool isSentence(const QString& help) { return help.size() > 24 || help.endsWith('.'); }

    const Matches* matches_;
    bool grid_;
};

/// A search line over a list. The line keeps the keyboard, and passes the arrows on.
class Picker : public QFrame {
public:
    struct Manner {
        QString prompt = tr("Type to search");
        bool grid = false;
        /// For text that is a value in itself, gives what picks it.
        std::function<std::function<void()>(const QString&)> literal = {};
    };

    Picker(QWidget* parent, Offers offers, Manner manner)
        : QFrame(parent, Qt::Popup), manner_(std::move(manner)), matches_(std::move(offers)),
          painter_(matches_, manner_.grid) {
        setObjectName("picker");
        setAttribute(Qt::WA_DeleteOnClose);
        setAttribute(Qt::WA_NoMouseReplay);
        search_.setObjectName("search");
        search_.setPlaceholderText(manner_.prompt);
        search_.setAccessibleName(manner_.prompt);
        search_.installEventFilter(this);
        setUpList();

        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(6, 6, 6, 6);
        layout->addWidget(&search_);
        layout->addWidget(nothing_);
        layout->addWidget(&list_, 1);
        nothing_->setHidden(matches_.rowCount() > 0);
        connect(&search_, &QLineEdit::textChanged, this, &Picker::search);
    }

    void open(QRect anchor, const QString& text) {
        resize(theme::scaled(pickerWidth), listHeight() + search_.sizeHint().height() + 24);
        const QScreen* under = QGuiApplication::screenAt(anchor.center());
        const QRect room = (under != nullptr ? under : screen())->availableGeometry();
        const int rightmost = parentWidget()->window()->frameGeometry().right() - width();
        const int x = std::min({anchor.x(), rightmost, room.right() - width()});
        const bool fitsBelow = anchor.bottom() + height() < room.bottom();
        move(std::max(x, room.x()),
             std::max(fitsBelow ? anchor.bottom() + 2 : anchor.y() - height(), room.y()));
        show();
        search_.setFocus();
        list_.setCurrentIndex(matches_.current());
        list_.scrollTo(list_.currentIndex(), QAbstractItemView::PositionAtCenter);
        search_.setText(text);
    }

protected:
    bool eventFilter(QObject* /*search*/, QEvent* event) override {
        const auto* press = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
        if (press == nullptr)
            return false;
        switch (press->key()) {
        case Qt::Key_Return:
        case Qt::Key_Enter:
        case Qt::Key_Tab: choose(list_.currentIndex()); return true;
        case Qt::Key_Left:
        case Qt::Key_Right: return manner_.grid && QApplication::sendEvent(&list_, event);
        case Qt::Key_Up:
        case Qt::Key_Down:
        case Qt::Key_PageUp:
        case Qt::Key_PageDown: QApplication::sendEvent(&list_, event); return true;
        default: return false;
        }
    }

private:
    void setUpList() {
        list_.setObjectName("choices");
        list_.setAccessibleName(tr("Choices"));
        list_.setUniformItemSizes(manner_.grid || matches_.rowCount() > mostMeasured);
        list_.setModel(&matches_);
        list_.setItemDelegate(&painter_);
        list_.setFocusPolicy(Qt::NoFocus);
        list_.setMouseTracking(true);
        list_.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        if (manner_.grid) {
            list_.setFlow(QListView::LeftToRight);
            list_.setWrapping(true);
            list_.setResizeMode(QListView::Adjust);
        }
        connect(&list_, &QListView::entered, &list_, &QListView::setCurrentIndex);
        // The list never has the keyboard, so a screen reader would not follow it.
        connect(list_.selectionModel(), &QItemSelectionModel::currentChanged, this,
                [this](const QModelIndex& now) { announce(this, now.data().toString()); });
        connect(&list_, &QListView::clicked, this, &Picker::choose);
    }

    int listHeight() const {
        if (manner_.grid)
            return (matches_.rowCount() / (theme::scaled(pickerWidth) / theme::scaled(glyphSide) - 1) + 1) *
                   theme::scaled(glyphSide);
        int height = 0;
        for (int row = 0; row < matches_.rowCount() && height < tallestList; ++row)
            height += painter_.sizeHint({}, matches_.index(row)).height();
        return std::max(height, 2 * theme::scaled(lineHeight));
    }

    void search(const QString& text) {
        if (const std::function<void()> pick = manner_.literal ? manner_.literal(text) : nullptr) {
            close();
            pick();
            return;
        }
        matches_.search(text.trimmed());
        list_.setCurrentIndex(text.isEmpty() ? matches_.current() : matches_.index(0));
        nothing_->setHidden(matches_.rowCount() > 0);
    }

    void choose(const QModelIndex& index) {
        if (index.isValid()) {
            close();
            matches_.pick(index);
        }
    }

    Manner manner_;
    Matches matches_;
    ChoicePainter painter_;
    QLineEdit search_;
    QListView list_;
    QLabel* nothing_ =
        theme::label(tr("Nothing to choose. Escape closes this."), theme::font(12), theme::muted);
};

std::u32string usualGlyphs() {
    std::u32string glyphs;
    for (char32_t each = U'!'; each <= U'~'; ++each)
        glyphs += each;
    return glyphs + U"§¶£¥µ±÷·°Ωδλπψ≈∞♠♣♥♦☼†░▒▓█■▲▼◊○● ";
}

Color colorOf(const QColor& color) {
    return {color.rgb() & RGB_MASK};
}

void mixColor(QWidget* parent, Color current, const std::function<void(Color)>& chosen) {
    auto* dialog = new QColorDialog(QColor::fromRgb(current.rgb), parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Choose a colour"));
    QObject::connect(dialog, &QColorDialog::colorSelected, parent,
                     [chosen](const QColor& color) { chosen(colorOf(color)); });
    dialog->open();
}

} // namespace

Offer offerOf(const Choice& choice, std::function<void()> pick, bool current) {
    return {1, [choice](int /*only*/) { return choice; }, [pick = std::move(pick)](int /*only*/) { pick(); },
            current ? 0 : -1};
}

Offer rowsOffer(const std::shared_ptr<const Pack>& pack, Reference current, std::function<void(int id)> pick,
                const QString& kind) {
    const TableSchema& table = schemaOf(current.table);
    const auto idAt = [pack, &table](int index) {
        return table.idAt(*pack, static_cast<std::size_t>(index));
    };
    const std::optional<std::size_t> row = table.rowWithId(*pack, current.id);
    return {static_cast<int>(table.size(*pack)),
            [pack, &table, idAt, kind](int index) {
                Choice choice = choiceOf(*pack, {table.id(), idAt(index)});
                choice.help = choice.help.isEmpty() ? kind : choice.help;
                return choice;
            },
            [idAt, pick = std::move(pick)](int index) { pick(idAt(index)); },
            row ? static_cast<int>(*row) : -1};
}

Choice choiceOf(const Pack& pack, Reference row) {
    const TableSchema& table = schemaOf(row.table);
    const std::optional<std::size_t> at = table.single() ? std::nullopt : table.rowWithId(pack, row.id);
    if (!at)
        return {.name = tr("missing %1 #%2").arg(translated(table.rowNoun()), QString::number(row.id)),
                .missing = true};
    const std::string_view name = table.nameAt(pack, *at);
    return {name.empty() ? QString("#%1").arg(row.id) : nameText(name),
            row.table == TableId::Items ? nameText(pack.classOf({row.id}).name) : QString()};
}

Choice choiceOf(Color color) {
    const auto* const named = std::ranges::find(palette, color.rgb, &NamedColor::rgb);
    const QColor swatch = QColor::fromRgb(color.rgb);
    return {.name = named != palette.end() ? toQt(named->name) : swatch.name(), .swatch = swatch};
}

Choice choiceOf(char32_t glyph) {
    return {glyph == U' ' ? "blank" : toQt(glyph)};
}

void pickFrom(QWidget* parent, QRect anchor, Offers offers, const QString& search) {
    (new Picker(parent, std::move(offers), {}))->open(anchor, search);
}

void pickGlyph(QWidget* parent, QRect anchor, const Pack& pack, const CellAt& cell,
               const std::function<void(char32_t)>& chosen) {
    const char32_t current = std::get<char32_t>(cell.table.value(pack, cell.row, cell.column));
    const std::u32string free = cell.table.id() == TableId::Monsters ? freeLetters(pack) : U"";
    const std::u32string glyphs = usualGlyphs();
    const auto glyphAt = [glyphs](int index) { return glyphs[static_cast<std::size_t>(index)]; };
    const Offer usual{static_cast<int>(glyphs.size()),
                      [glyphAt, free](int index) {
                          return Choice{.name = toQt(glyphAt(index)).replace(' ', "␣"),
                                        .favored = free.find(glyphAt(index)) != free.npos};
                      },
                      [glyphAt, chosen](int index) { chosen(glyphAt(index)); },
                      glyphs.find(current) == glyphs.npos ? -1 : static_cast<int>(glyphs.find(current))};
    const auto literal = [chosen](const QString& text) -> std::function<void()> {
        const std::u32string typed = text.toStdU32String();
        if (typed.size() != 1 || isControl(typed[0]))
            return {};
        return [chosen, glyph = typed[0]] { chosen(glyph); };
    };
    const QString prompt =
        free.empty() ? tr("Type or paste any character") : tr("Type any character. Underlined ones are free");
    (new Picker(parent, {usual}, {prompt, true, literal}))->open(anchor, {});
}

void pickColor(QWidget* parent, QRect anchor, Color current, const std::function<void(Color)>& chosen,
               const QString& search) {
    Offers offers;
    for (const NamedColor& named : palette) {
        const Color color{named.rgb};
        offers.push_back(offerOf(choiceOf(color), [chosen, color] { chosen(color); }, color == current));
    }
    offers.push_back(offerOf({tr("Any other colour…")}, [=] { mixColor(parent, current, chosen); }));
    const auto literal = [chosen](const QString& text) -> std::function<void()> {
        if (text.size() != 7 || !text.startsWith('#') || !QColor::isValidColorName(text))
            return {};
        return [chosen, color = colorOf(QColor(text))] { chosen(color); };
    };
    (new Picker(parent, std::move(offers), {tr("A name, or a code such as #ef6a5f"), false, literal}))
        ->open(anchor, search);
}

} // namespace yendor::form
