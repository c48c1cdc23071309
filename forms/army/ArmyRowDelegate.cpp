#include "forms/army/ArmyRowDelegate.h"

#include "forms/army/ArmyTreeModel.h"
#include "forms/common/Theme.h"
#include "forms/emblems/ArmsPainter.h"
#include "forms/emblems/EmblemPainter.h"

#include <QPainter>
#include <QTreeView>

namespace vaward {
namespace {

using Look = ArmyTreeModel::Look;

constexpr int signPixels = 17;

/// Writes runs of text from left to right, and cuts short what does not fit.
class RunWriter
{
public:
    RunWriter(QPainter &painter, const QStyleOptionViewItem &option, int margin)
        : m_painter(painter), m_font(option.font), m_room(option.rect.adjusted(margin, 0, -scaled(6), 0))
    {}

    void write(const QString &text, const QColor &colour, bool bold = false)
    {
        if (text.isEmpty() || m_room.width() <= 0)
            return;
        m_font.setBold(bold);
        m_painter.setFont(m_font);
        m_painter.setPen(colour);
        const QString fitting =
            m_painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, m_room.width());
        QRect used;
        m_painter.drawText(m_room, Qt::AlignVCenter | Qt::TextSingleLine, fitting, &used);
        m_room.setLeft(used.right() + scaled(6));
    }

    void draw(const std::variant<Emblem, Arms> &sign)
    {
        const QRectF area(m_room.left(), m_room.top() + scaled(3), scaled(signPixels),
                          m_room.height() - scaled(6));
        if (const Arms *arms = std::get_if<Arms>(&sign))
            paintArms(m_painter, area, *arms);
        else
            paintEmblem(m_painter, area, std::get<Emblem>(sign), theme().muted);
        m_room.setLeft(m_room.left() + scaled(signPixels + 6));
    }

    void writeFindings(const QList<Finding> &findings)
    {
        for (const Finding &finding : findings) {
            if (!finding.hint.isEmpty() || &finding == &findings.first())
                write(markOf(finding.level) + ' ' + finding.hint, theme().of(finding.level));
        }
    }

private:
    QPainter &m_painter;
    QFont m_font;
    QRect m_room;
};

void paintDivisionRow(QPainter &painter, const QStyleOptionViewItem &option, const Look &look)
{
    const bool folded =
        option.state.testFlag(QStyle::State_Children) && !option.state.testFlag(QStyle::State_Open);
    RunWriter(painter, option, scaled(8)).write(folded ? "▸" : "▾", theme().ink);
    RunWriter writer(painter, option, ArmyRowDelegate::indent());
    writer.draw(look.sign);
    writer.write(look.name, theme().ink, true);
    writer.write(look.details, theme().muted);
    writer.writeFindings(look.findings);
}

/// A long name runs on into the column of details, so each of the two cells paints its part of both.
void paintNameAndDetails(QPainter &painter, QStyleOptionViewItem option, const Look &look, int column)
{
    const auto *tree = qobject_cast<const QTreeView *>(option.widget);
    const int nameColumn = tree->columnWidth(ArmyTreeModel::NameColumn);
    const int both = nameColumn + tree->columnWidth(ArmyTreeModel::DetailsColumn);
    const int left = option.rect.left() - (column == ArmyTreeModel::NameColumn ? 0 : nameColumn);
    const bool hasDetails = !look.findings.isEmpty() || !look.details.isEmpty() || !look.notes.isEmpty();
    const int wanted =
        QFontMetrics(option.font).horizontalAdvance(look.name.simplified()) + scaled(signPixels + 16);
    const int name = std::max(nameColumn, std::min(wanted, hasDetails ? both * 3 / 4 : both));
    painter.setClipRect(option.rect, Qt::IntersectClip);

    option.rect = {left, option.rect.top(), name, option.rect.height()};
    RunWriter title(painter, option, 0);
    title.draw(look.sign);
    title.write(look.name, theme().ink);
    option.rect = {left + name, option.rect.top(), both - name, option.rect.height()};
    RunWriter writer(painter, option, 0);
    writer.writeFindings(look.findings);
    writer.write(look.details, theme().muted);
    writer.write(look.notes.isEmpty() ? QString() : "✎ " + look.notes, theme().muted);
}

void paintFigureCell(QPainter &painter, const QStyleOptionViewItem &option, const QString &text, bool changed)
{
    QFont font = option.font;
    font.setBold(changed);
    painter.setFont(font);
    painter.setPen(theme().ink);
    painter.drawText(option.rect, Qt::AlignCenter,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, option.rect.width()));
}

} // namespace

ArmyRowDelegate::ArmyRowDelegate(const ArmyTreeModel &model, QObject *parent)
    : QAbstractItemDelegate(parent), m_model(model)
{}

int ArmyRowDelegate::indent()
{
    return scaled(22);
}

void ArmyRowDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                            const QModelIndex &index) const
{
    const Look &look = m_model.lookAt(index);
    const bool isDivision = m_model.isDivision(index);
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    painter->save();
    painter->fillRect(option.rect, selected ? theme().selection : isDivision ? theme().band : theme().panel);
    if (selected && index.column() == ArmyTreeModel::NumberColumn)
        painter->fillRect(QRect(option.rect.topLeft(), QSize(scaled(3), option.rect.height())),
                          theme().sideA);

    if (isDivision) {
        if (index.column() == ArmyTreeModel::NumberColumn)
            paintDivisionRow(*painter, option, look);
    } else if (index.column() == ArmyTreeModel::NumberColumn) {
        RunWriter(*painter, option, indent()).write(look.number, theme().muted);
    } else if (index.column() < ArmyTreeModel::FirstFigureColumn) {
        paintNameAndDetails(*painter, option, look, index.column());
    } else {
        const FinalFigure figure =
            look.chart.figures.value(index.column() - ArmyTreeModel::FirstFigureColumn);
        paintFigureCell(*painter, option, index.data().toString(), figure.changed);
    }
    painter->restore();
}

QSize ArmyRowDelegate::sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const
{
    return {scaled(60), scaled(26)};
}

} // namespace vaward
