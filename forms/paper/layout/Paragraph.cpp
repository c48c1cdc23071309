#include "forms/paper/layout/Paragraph.h"

#include "forms/paper/layout/Glyphs.h"

#include <QTextBoundaryFinder>

#include <span>
#include <vector>

namespace vaward::paper {
namespace {

/// Keeps text that was measured to fit from wrapping through rounding.
constexpr double wrapTolerance = 0.001;

/// A word, or the part of one that is in a single style.
struct Fragment
{
    QStringView text;
    const Style *style = nullptr;
    double width = 0;
    /// Zero where it is joined to the fragment before.
    double spaceBefore = 0;
    int newlinesBefore = 0;

    bool beginsWord() const { return spaceBefore > 0 || newlinesBefore > 0; }
};

using Fragments = std::vector<Fragment>;

bool separatesWords(QChar letter)
{
    return (letter.isSpace() && letter != QChar::Nbsp) || letter.category() == QChar::Other_Control;
}

double widthOfWord(QStringView word, const Style &style)
{
    return wordWidth(word, style.face) * style.em();
}

Fragments fragmentsOf(const Text &text)
{
    Fragments fragments;
    double space = 0;
    int newlines = 0;
    for (const Run &run : text) {
        const double spaceOfRun = spaceWidth(run.style.face) * run.style.em();
        const QChar *const end = run.text.constData() + run.text.size();
        for (const QChar *at = run.text.constData(); at != end;) {
            if (separatesWords(*at)) {
                space = spaceOfRun;
                newlines += *at == '\n' || *at == QChar::LineSeparator || *at == QChar::ParagraphSeparator;
                ++at;
                continue;
            }
            const QStringView word(at, std::find_if(at, end, separatesWords));
            fragments.push_back({word, &run.style, widthOfWord(word, run.style), std::exchange(space, 0),
                                 std::exchange(newlines, 0)});
            at += word.size();
        }
    }
    return fragments;
}

/// Of the word that begins with the first of `fragments`.
double widthOfFirstWord(std::span<const Fragment> fragments)
{
    double width = fragments.front().width;
    for (size_t at = 1; at < fragments.size() && !fragments[at].beginsWord(); ++at)
        width += fragments[at].width;
    return width;
}

/// How much of `fragment` fits in `width`: whole letters, and at least one.
qsizetype lengthThatFits(const Fragment &fragment, double width)
{
    // No line holds more, and a very long word must not be scanned once for each of its lines.
    const QStringView start = fragment.text.left(1000);
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, start);
    QList<qsizetype> ends;
    double used = 0;
    for (qsizetype from = 0, to = 0; (to = letters.toNextBoundary()) > 0; from = to) {
        used += widthOfWord(start.mid(from, to - from), *fragment.style);
        if (used > width && !ends.isEmpty())
            break;
        ends.append(to);
    }
    while (ends.size() > 1 && widthOfWord(start.left(ends.last()), *fragment.style) > width)
        ends.removeLast();
    return ends.last();
}

/// Fills lines of one width with fragments of text.
class LineBreaker
{
public:
    LineBreaker(double width, Align align) : m_width(width), m_align(align) {}

    QList<Block> linesOf(const Fragments &fragments)
    {
        for (size_t at = 0; at < fragments.size(); ++at) {
            const Fragment &fragment = fragments[at];
            if (at > 0 && fragment.beginsWord()) {
                const double wanted =
                    fragment.spaceBefore + widthOfFirstWord(std::span(fragments).subspan(at));
                if (fragment.newlinesBefore > 0 || !fits(wanted))
                    endLine();
                if (fragment.newlinesBefore > 1)
                    m_lines.append(Block{m_width, fragment.style->em() * 0.6});
            }
            addBreaking(fragment);
        }
        endLine();
        return m_lines;
    }

private:
    bool fits(double width) const { return m_used + width <= m_width + wrapTolerance; }

    void addBreaking(Fragment fragment)
    {
        if (!fits(fragment.width))
            endLine();
        while (!fits(fragment.width)) {
            Fragment head = fragment;
            head.text = fragment.text.left(lengthThatFits(fragment, m_width));
            if (head.text.size() == fragment.text.size())
                break;
            head.width = widthOfWord(head.text, *fragment.style);
            add(head);
            endLine();
            fragment.text = fragment.text.mid(head.text.size());
            fragment.width =
                fragment.text.size() > 1000 ? 2 * m_width : widthOfWord(fragment.text, *fragment.style);
        }
        add(fragment);
    }

    void add(const Fragment &fragment)
    {
        const double start = m_texts.empty() ? 0 : m_used + fragment.spaceBefore;
        m_used = start + fragment.width;
        if (!m_texts.empty() && fragment.style == m_lastStyle) {
            m_texts.back().text.append(' ').append(fragment.text);
            m_texts.back().width = m_used - m_texts.back().origin.x();
        } else {
            m_texts.push_back({fragment.text.toString(), *fragment.style, {start, 0}, fragment.width});
        }
        m_lastStyle = fragment.style;
    }

    void endLine()
    {
        if (m_texts.empty())
            return;
        const Style tallest =
            std::ranges::max(m_texts, {}, [](const PlacedText &text) { return text.style.points; }).style;
        Block line{m_width, tallest.em() * (tallest.face == Face::Title ? 1.12 : 1.28)};
        const double spare = m_align == Align::Left ? 0 : m_width - m_used;
        const double baseline = (line.height + tallest.em() * (tallest.face == Face::Title ? 0.5 : 0.7)) / 2;
        for (PlacedText &text : m_texts) {
            text.origin += QPointF(m_align == Align::Centre ? spare / 2 : spare, baseline);
            line.marks.append(std::move(text));
        }
        m_lines.append(line);
        m_texts.clear();
        m_used = 0;
    }

    double m_width;
    Align m_align;
    QList<Block> m_lines;
    std::vector<PlacedText> m_texts;
    const Style *m_lastStyle = nullptr;
    double m_used = 0;
};

} // namespace

TextExtent extentOf(const Text &text)
{
    TextExtent extent;
    double line = 0;
    double word = 0;
    for (const Fragment &fragment : fragmentsOf(text)) {
        line = (fragment.newlinesBefore > 0 || line == 0 ? 0 : line + fragment.spaceBefore) + fragment.width;
        word = (fragment.beginsWord() ? 0 : word) + fragment.width;
        extent = {std::max(extent.natural, line), std::max(extent.longestWord, word)};
    }
    return extent;
}

QList<Block> linesOf(const Text &text, double width, Align align)
{
    return LineBreaker(width, align).linesOf(fragmentsOf(text));
}

Block paragraph(const Text &text, double width, Align align)
{
    Block block{width};
    for (const Block &line : linesOf(text, width, align))
        block.stack(line);
    return block;
}

Block label(const Text &text)
{
    return paragraph(text, extentOf(text).natural);
}

Block elided(const Run &run, double width)
{
    const Text whole{{run.text.simplified(), run.style}};
    if (extentOf(whole).natural <= width)
        return label(whole);
    const QList<Block> lines = linesOf(whole, width - widthOfWord(u"…", run.style));
    return label({{lines.first().words() + "…", run.style}});
}

Text shrunkToFit(Run run, double width, int lines)
{
    const auto fits = [&] {
        return extentOf({run}).longestWord <= width && linesOf({run}, width).size() <= lines;
    };
    while (run.style.points > smallestPoints && !fits())
        run.style.points = std::max(smallestPoints, run.style.points - 1);
    return {run};
}

} // namespace vaward::paper
