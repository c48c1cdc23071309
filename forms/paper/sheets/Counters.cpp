#include "forms/paper/parts/Signs.h"
#include "forms/paper/sheets/Divisions.h"
#include "forms/paper/sheets/Scope.h"
#include "forms/paper/sheets/Sheets.h"
#include "model/scenario/ScenarioText.h"
#include "rules/base/Tr.h"
#include "rules/set/Chart.h"
#include "rules/set/FieldDefaults.h"

#include <QPainter>

namespace vaward::paper {
namespace {

constexpr double counterInset = 1.5;
/// More would only cost ink.
constexpr double largestEmblem = 20;
constexpr double markerSide = 23;
/// Of each marker that several units may need at once.
constexpr int markersOfAKind = 3;

Block cutOut(const QSizeF &size)
{
    return {size.width(), size.height(), {PlacedBox{{{}, size}, {ink::grey, 0.1}}}};
}

/// A bar along the front edge, with a point that shows the facing.
Block frontEdge(double width, QRgb colour)
{
    return drawing({width, 2.6}, [colour](QPainter &painter, const QSizeF &size) {
        const double middle = size.width() / 2;
        painter.setBrush(QColor(colour));
        painter.drawPolygon(QList<QPointF>{{0, 1.6},
                                           {middle - 1.6, 1.6},
                                           {middle, 0.2},
                                           {middle + 1.6, 1.6},
                                           {size.width(), 1.6},
                                           {size.width(), 2.6},
                                           {0, 2.6}});
    });
}

QString figuresLine(const PackSource &source, const PrintedPiece &printed)
{
    QStringList figures;
    for (const ChartColumn &column : chartColumns(source.rules())) {
        const QString value =
            chartCell(source.rules(), column, printed.profile.figures, source.options.distances);
        if (!column.figures.contains(Figure::Strength) && value != "–")
            figures.append(column.heading + QChar::Nbsp + value);
    }
    return figures.join(" · ");
}

/// Its code, then as much as fits of its name, its hit boxes and its figures; the emblem takes the rest.
Block counterOf(const PackSource &source, const PrintedPiece &printed, const QSizeF &size)
{
    const QRgb colour = source.colourOf(printed.piece.side);
    const double width = size.width() - 2 * counterInset;
    const double room = size.height() - 3 - counterInset;
    const bool isLarge = width > 40 && room > 28;
    Block words = width > 18 ? armsBlock(armsOf(printed), isLarge ? 6 : 3.8, source.options.colour) : Block();
    words.append(label(strong(printed.identity.code,
                              isLarge      ? 14
                              : width > 18 ? 9
                                           : smallestPoints,
                              colour)),
                 1.2);
    const bool isWide = width > 2 * room;
    const double textWidth = isWide ? width - room - 2 : width;
    QList<Block> optional{
        paragraph(shrunkToFit(display(printed.name(), isLarge ? 15 : 9).first(), textWidth, isLarge ? 1 : 2),
                  textWidth)};
    if (!printed.character || source.rules().characters.figures) {
        optional.append(tickBoxes(printed.piece.strength, printed.hits(), textWidth, isLarge ? 3.6 : 2.6));
        optional.append(
            paragraph(plain(figuresLine(source, printed), isLarge ? 8 : smallestPoints), textWidth));
    }
    for (const Block &block : std::as_const(optional)) {
        if (words.height + 0.8 + block.height <= (isWide ? room : 0.72 * room))
            words.stack(block, 0.8);
    }

    Block counter = cutOut(size);
    counter.place(frontEdge(size.width(), colour), {});
    const double emblem =
        std::min(largestEmblem, 0.85 * (isWide ? room : std::min(width, room - words.height)));
    const QPointF middle = isWide ? QPointF(counterInset + room / 2, 3 + room / 2)
                                  : QPointF(size.width() / 2, 3 + (room - words.height) / 2);
    if (emblem > 2)
        counter.place(emblemBlock(emblemOf(printed), emblem, colour), middle - QPointF(emblem, emblem) / 2);
    counter.place(words, isWide ? QPointF(counterInset + room + 2, 3 + (room - words.height) / 2)
                                : QPointF(counterInset, 3 + room - words.height));
    return counter;
}

Block markerOf(const QString &name, Emblem emblem)
{
    const double width = markerSide - 2;
    Block marker = cutOut({markerSide, markerSide});
    marker.place(medallion(emblem, 12, ink::black), {(markerSide - 12) / 2, 2});
    Block words{width};
    for (const Block &line :
         linesOf(shrunkToFit(strong(name, 8).first(), width, 2), width, Align::Centre).mid(0, 2))
        words.stack(line);
    marker.place(words, {1, 18.2 - words.height / 2});
    return marker;
}

/// For the objectives, the first move, and whatever may stay on a unit.
QList<Block> markersOf(const PackSource &source)
{
    const RuleScope scope = scopeOf(source, tableReaders(source), false);
    QList<Block> markers;
    for (const Objective &objective : source.scenario->objectives) {
        const int number = objectiveNumber(*source.scenario, objective.id);
        markers.append(markerOf(QString::number(number) + ' ' + objective.name, Emblem::Banner));
    }
    if (const Routine *initiative = scope.routine(Routine::Kind::Initiative))
        markers.append(markerOf(initiative->name.shown(), Emblem::Crown));
    for (const Spell &spell : scope.spells()) {
        if (spell.effect == Spell::Effect::Status || spell.effect == Spell::Effect::Marker)
            markers += QList<Block>(2, markerOf(spell.name.shown(), vaward::emblemOf(scope.rules(), spell)));
    }
    for (const Tag &tag : scope.rules().tags) {
        const bool isOfSpell =
            std::ranges::count(scope.rules().spells + scope.spells(), tag.id, &Spell::tag) > 0;
        if ((tag.lasting || tag.kind == Tag::Kind::Status) && !isOfSpell && scope.mayOccur(tag.id))
            markers += QList<Block>(markersOfAKind,
                                    markerOf(tag.name.shown(), tag.lasting ? Emblem::Shield : Emblem::Star));
    }
    return markers;
}

/// Edge to edge, the deepest first, each in the first row that has room for it.
void addCutOuts(Flow &flow, QList<Block> pieces)
{
    std::ranges::stable_sort(pieces, std::greater{}, &Block::height);
    QList<Block> rows;
    for (const Block &piece : std::as_const(pieces)) {
        auto row = std::ranges::find_if(
            rows, [&](const Block &each) { return each.width + piece.width <= flow.width() + 0.001; });
        if (row == rows.end())
            row = rows.insert(rows.end(), Block{0, piece.height});
        row->place(piece, {row->width, 0});
        row->width += piece.width;
    }
    double gap = 3;
    for (const Block &row : std::as_const(rows))
        flow.add(row, std::exchange(gap, 0));
}

} // namespace

Handouts counters(const PackSource &source)
{
    const RuleSet rules = withFieldRules(source.rules());
    const double scale = source.options.distances.baseMillimetres.value_or(rules.scale.baseMillimetres)
                         / rules.scale.baseMillimetres;
    const PageWriter blank(source.options.paper, dotted({source.title, sheetName(Sheet::Counters)}));
    const QSizeF largest(blank.width(), blank.height() - 15);

    Handouts handouts;
    PageWriter writer = blank;
    for (const SideId side : source.ownSides()) {
        QList<Block> pieces;
        bool isCutDown = false;
        for (const PrintedPiece *printed :
             source.piecesOf(side) + source.monstersOf(side, source.options.audience)) {
            const BaseSize base = printed->type().base.value_or(rules.field.base);
            const QSizeF size =
                printed->character ? QSizeF(30, 30) : QSizeF(base.frontage, base.depth) * scale;
            isCutDown |= size != size.boundedTo(largest);
            if (printed->piece.kind != Piece::Kind::Integral)
                pieces.append(counterOf(source, *printed, size.boundedTo(largest)));
        }
        if (pieces.isEmpty())
            continue;
        if (side == source.ownSides().last())
            pieces += markersOf(source);
        if (source.hasSecretTroops() && writer.pageCount() > 0)
            handouts.append(std::exchange(writer, blank).pages(true));
        Flow flow(writer.width());
        flow.addHeading(
            dotted({sideTitle(*source.scenario, side),
                    isCutDown ? Tr::tr("bases larger than the page are cut down to it") : QString()}));
        addCutOuts(flow, pieces);
        writer.add(flow);
    }
    if (writer.pageCount() == 0)
        return {};
    return handouts << writer.pages(true);
}

} // namespace vaward::paper
