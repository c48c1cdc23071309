#include "forms/paper/output/BlockPainter.h"

#include "forms/paper/layout/Glyphs.h"

#include <QPainter>

namespace vaward::paper {
namespace {

/// Paints each kind of mark.
class MarkPainter
{
public:
    explicit MarkPainter(QPainter &painter) : m_painter(painter), m_paper(painter.worldTransform()) {}

    void operator()(const PlacedText &text)
    {
        const double scale = text.style.em() / glyphEm;
        QTransform transform = m_paper;
        transform.translate(text.origin.x(), text.origin.y()).rotate(text.turned ? -90 : 0);
        m_painter.setWorldTransform(transform.scale(scale, scale));
        m_onPaper = false;
        m_painter.setPen(QColor(text.style.colour));
        for (const QGlyphRun &run : glyphsOf(text.text, text.style.face))
            m_painter.drawGlyphRun({}, run);
    }

    void operator()(const PlacedLine &line)
    {
        prepare(line.stroke, ink::none);
        m_painter.drawLine(line.line);
    }

    void operator()(const PlacedBox &box)
    {
        prepare(box.stroke, box.fill);
        m_painter.drawRoundedRect(box.rect, box.radius, box.radius);
    }

    void operator()(const PlacedPicture &picture)
    {
        prepare({ink::none}, ink::none);
        m_painter.drawImage(picture.rect, picture.image);
    }

    void operator()(const PlacedDrawing &drawing)
    {
        prepare({ink::none}, ink::none);
        m_painter.save();
        m_painter.translate(drawing.rect.topLeft());
        drawing.draw(m_painter, drawing.rect.size());
        m_painter.restore();
    }

private:
    void prepare(const Stroke &stroke, QRgb fill)
    {
        if (!std::exchange(m_onPaper, true))
            m_painter.setWorldTransform(m_paper);
        QPen pen(QColor(stroke.colour), stroke.width, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin);
        if (stroke.dashed)
            pen.setDashPattern({1.5 / stroke.width, 1 / stroke.width});
        m_painter.setPen(stroke.colour == ink::none ? QPen(Qt::NoPen) : pen);
        m_painter.setBrush(fill == ink::none ? QBrush() : QBrush(QColor(fill)));
    }

    QPainter &m_painter;
    QTransform m_paper;
    /// Each change of transform lengthens a PDF.
    bool m_onPaper = true;
};

} // namespace

void paint(QPainter &painter, const Block &block)
{
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing
                           | QPainter::SmoothPixmapTransform);
    MarkPainter markPainter(painter);
    for (const Mark &mark : block.marks)
        std::visit(markPainter, mark);
    painter.restore();
}

} // namespace vaward::paper
