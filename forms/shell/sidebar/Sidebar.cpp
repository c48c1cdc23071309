#include "forms/shell/sidebar/Sidebar.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "rules/base/Tr.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace vaward {

Sidebar::Sidebar(Library &library, QWidget *parent)
    : QFrame(parent), m_model(new LibraryModel(library, this)),
      m_search(named(new QLineEdit, "librarySearch", Tr::tr("Search the library"))),
      m_list(new LibraryList(*m_model))
{
    setObjectName("sidebar");
    setProperty("role", "sidebar");
    setMinimumWidth(scaled(150));
    m_search->setPlaceholderText(Tr::tr("Search the library"));
    m_search->setAcceptDrops(false);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(10, 8, 9, 6);
    column->setSpacing(2);
    column->addWidget(m_search);
    column->addWidget(m_list);

    connect(m_search, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_model->search(text);
        m_list->goToFirstDocument();
    });
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (!m_search->text().trimmed().isEmpty())
            m_list->activateCurrent();
    });
}

void Sidebar::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void Sidebar::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Down && m_search->hasFocus()) {
        window()->setAttribute(Qt::WA_KeyboardFocusChange);
        m_list->goToFirstDocument();
        m_list->setFocus();
    } else if (event->key() == Qt::Key_Escape) {
        m_search->clear();
    } else {
        QFrame::keyPressEvent(event);
    }
}

} // namespace vaward
