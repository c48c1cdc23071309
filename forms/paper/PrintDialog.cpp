#include "forms/paper/PrintDialog.h"

#include "forms/common/BusyCursor.h"
#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "forms/common/Workspace.h"
#include "forms/paper/PackForm.h"
#include "forms/paper/output/PagesView.h"
#include "forms/paper/output/Printing.h"
#include "rules/base/Tr.h"

#include <QBoxLayout>
#include <QScreen>

namespace vaward {

PrintDialog::PrintDialog(Workspace &workspace, const Document &document, QWidget *parent)
    : QDialog(parent), m_workspace(workspace), m_form(new PackForm(workspace, document)),
      m_view(new paper::PagesView), m_notice(makeNotice()), m_noticeText(makeParagraph()),
      m_count(makeLabel({}, TextRole::Muted))
{
    named(this, "printDialog", Tr::tr("Print game pack"));
    setWindowTitle(Tr::tr("Print game pack"));
    m_count->setObjectName("pageCount");
    m_noticeText->setObjectName("printNotice");
    (new QHBoxLayout(m_notice))->addWidget(m_noticeText);

    QScrollArea *scroller = makeScroller(m_form);
    scroller->setFixedWidth(std::clamp(m_form->sizeHint().width() + scaled(20), scaled(310), scaled(420)));
    auto *choices = new QVBoxLayout;
    choices->addWidget(makeLabel(Tr::tr("Game pack"), TextRole::Title));
    choices->addWidget(scroller, 1);
    auto *preview = new QVBoxLayout;
    preview->addWidget(m_notice);
    preview->addWidget(m_view, 1);
    preview->addLayout(makeFoot());
    auto *layout = new QHBoxLayout(this);
    layout->addLayout(choices);
    layout->addLayout(preview, 1);
    resize(QSize(scaled(1180), scaled(900))
               .boundedTo((parent ? parent->window()->size() : screen()->availableSize()) - QSize(40, 40)));

    connect(m_form, &PackForm::subjectChanged, this, &PrintDialog::offerSheets);
    connect(m_form, &PackForm::changed, this, &PrintDialog::refresh);
    connect(m_form, &PackForm::sheetTicked, this,
            [this](paper::Sheet sheet) { m_view->showPage(m_pack.firstPage.value(sheet)); });
    offerSheets();
    refresh();
    m_view->setFocus();
}

QLayout *PrintDialog::makeFoot()
{
    auto *foot = new QHBoxLayout;
    const auto add = [&](QPushButton *button, const std::function<void()> &action) {
        button->setAutoDefault(false);
        foot->addWidget(button);
        connect(button, &QPushButton::clicked, this, action);
        return button;
    };
    add(named(makeButton({}, "−"), "zoomOut", Tr::tr("Zoom out")), [this] { m_view->zoom(-1); });
    add(named(makeButton({}, "+"), "zoomIn", Tr::tr("Zoom in")), [this] { m_view->zoom(1); });
    foot->addWidget(m_count, 1);
    add(makeButton("close", Tr::tr("Close")), [this] { reject(); });
    m_save = add(makeButton("savePdf", Tr::tr("Save as PDF…")), [this] {
        finish(paper::askAndSavePdf(m_pack.pages, m_pack.title, this), Tr::tr("The game pack is saved."));
    });
    m_print = add(makeButton("print", Tr::tr("Print…"), ButtonRole::Primary), [this] {
        finish(paper::askAndPrint(m_pack.pages, m_pack.title, this,
                                  m_form->options().backs == paper::Backs::Duplex),
               Tr::tr("The game pack has gone to the printer."));
    });
    m_print->setShortcut(QKeySequence::Print);
    m_save->setShortcut(QKeySequence::Save);
    return foot;
}

void PrintDialog::offerSheets()
{
    m_form->offer(paper::sheetsThatApply(m_form->documents(), m_form->options()));
}

void PrintDialog::refresh()
{
    const BusyCursor busy;
    const Result<paper::Pack> pack = paper::packOf(m_form->documents(), m_form->options());
    m_pack = pack.value_or(paper::Pack());
    const bool isEmpty = m_pack.pages.isEmpty();
    m_view->setPages(m_pack.pages);
    m_count->setText(Tr::tr("%n page(s)", nullptr, int(m_pack.pages.size())));
    m_save->setEnabled(!isEmpty);
    m_print->setEnabled(!isEmpty);
    if (!pack)
        showNotice(pack.error().message);
    else
        showNotice(isEmpty ? Tr::tr("Tick a sheet to see it here.") : m_pack.warnings.join(' '));
}

void PrintDialog::showNotice(const QString &text)
{
    m_noticeText->setText(text);
    m_notice->setVisible(!text.isEmpty());
}

void PrintDialog::finish(const Result<bool> &sent, const QString &news)
{
    if (!sent) {
        showNotice(markOf(Level::Error) + ' ' + sent.error().message);
    } else if (*sent) {
        m_workspace.notify(news);
        accept();
    }
}

} // namespace vaward
