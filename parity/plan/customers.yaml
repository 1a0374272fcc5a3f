# Written by `parity plan`. Each entry under `checks`, `sourceOnly` and `beyondCeiling` is one check of the denominator.
schemaVersion: 1
id: customers
title: Customers
units:
  - id: customers
    title: Customers
    reference:
      route: /customers
      path: /customers
      source: src/router.js:26
    candidate:
      route: /customers
      path: /customers
      source: src/AppRoutes.tsx:24
    checks:
      inventory:
        screen: every control on the screen is accounted for
        button:actions: button "Actions" in each row
        button:credit-limit: button "Credit limit"
        button:location: button "Location"
        button:name: button "Name"
        button:new-customer: button "New customer"
        button:next: button "Next"
        button:previous: button "Previous"
        button:search: button "Search"
        checkbox:select: checkbox "Select" in each row
        combobox:status: combobox "Status"
        link:export-csv: link "Export CSV"
        link:name: link "Name" in each row
        searchbox:search-customers: field "Search customers"
      completeness:
        route: the screen exists
        controls: no control is lost
        column:name: column "Name"
        column:email: column "Email"
        column:location: column "Location"
        column:stage: column "Stage"
        column:credit-limit: column "Credit limit"
      layout:
        page: the page as a whole
        button:actions: button "Actions" in each row
        button:credit-limit: button "Credit limit"
        button:location: button "Location"
        button:name: button "Name"
        button:new-customer: button "New customer"
        button:next: button "Next"
        button:previous: button "Previous"
        button:search: button "Search"
        checkbox:select: checkbox "Select" in each row
        combobox:status: combobox "Status"
        link:export-csv: link "Export CSV"
        link:name: link "Name" in each row
        searchbox:search-customers: field "Search customers"
      console:
        load: no new error on load
      network:
        other: no other request fails
        get:/api/session: GET /api/session
        get:/api/customers: GET /api/customers
        button:credit-limit: requests of button "Credit limit"
        button:location: requests of button "Location"
        button:name: requests of button "Name"
        button:next: requests of button "Next"
        fill+button:search: requests of the form filled in, then button "Search"
        combobox:status: requests of combobox "Status"
        searchbox:search-customers: requests of field "Search customers"
        button:credit-limit+back: requests of button "Credit limit", then Back
        button:credit-limit+reload: requests of button "Credit limit", then a reload
        button:credit-limit+revisit: requests of button "Credit limit", then its address opened anew
        button:new-customer+fill+button:save: requests of button "New customer", then the form filled in, then button "Save"
        button:next+button:previous: requests of button "Next", then button "Previous"
        button:next+back: requests of button "Next", then Back
        button:next+reload: requests of button "Next", then a reload
        button:next+revisit: requests of button "Next", then its address opened anew
        fill+button:search+back: requests of the form filled in, then button "Search", then Back
        fill+button:search+reload: requests of the form filled in, then button "Search", then a reload
        fill+button:search+revisit: requests of the form filled in, then button "Search", then its address opened anew
        combobox:status+back: requests of combobox "Status", then Back
        combobox:status+reload: requests of combobox "Status", then a reload
        combobox:status+revisit: requests of combobox "Status", then its address opened anew
        outage+button:try-again: requests of a reload on which its data fails, then button "Try again"
        button:next+combobox:status: requests of button "Next", then combobox "Status"
        button:next+searchbox:search-customers: requests of button "Next", then field "Search customers"
        button:next+onward: requests of button "Next", then going on to the last page
        button:actions+menuitem:archive+button:archive: requests of button "Actions" in each row, then menuitem "Archive", then button "Archive"
        button:actions+menuitem:edit+fill+button:save: requests of button "Actions" in each row, then menuitem "Edit", then the form filled in, then button "Save"
        button:actions+menuitem:edit+button:save: requests of button "Actions" in each row, then menuitem "Edit", then button "Save"
        combobox:status+button:actions+menuitem:restore+button:restore: requests of combobox "Status", then button "Actions" in each row, then menuitem "Restore", then button "Restore"
      gates:
        route-customers: route /customers (customer:view)
        link-export-csv: link Export CSV (customer:export, customer:view, exports)
        button-new-customer: button New customer (customer:create, customer:view)
        link-export-selected: link Export selected (customer:export, customer:view, exports)
        button-actions: button Actions (customer:archive, customer:edit, customer:view)
        button-edit: button Edit (customer:edit, customer:view)
        button-restore: button Restore (customer:archive, customer:view)
      behaviour:
        title: the title names the screen
        button:actions: button "Actions" in each row
        button:credit-limit: button "Credit limit"
        button:location: button "Location"
        button:name: button "Name"
        button:new-customer: button "New customer"
        button:next: button "Next"
        fill+button:search: the form filled in, then button "Search"
        checkbox:select: checkbox "Select" in each row
        combobox:status: combobox "Status"
        link:export-csv: link "Export CSV"
        link:name: link "Name" in each row
        searchbox:search-customers: field "Search customers"
        button:actions+menuitem:archive: button "Actions" in each row, then menuitem "Archive"
        button:actions+menuitem:edit: button "Actions" in each row, then menuitem "Edit"
        button:credit-limit+back: button "Credit limit", then Back
        button:credit-limit+reload: button "Credit limit", then a reload
        button:credit-limit+revisit: button "Credit limit", then its address opened anew
        button:new-customer+button:cancel: button "New customer", then button "Cancel"
        button:new-customer+fill+button:save: button "New customer", then the form filled in, then button "Save"
        button:new-customer+button:save: button "New customer", then button "Save"
        button:new-customer+escape: button "New customer", then Escape
        button:next+button:previous: button "Next", then button "Previous"
        button:next+back: button "Next", then Back
        button:next+reload: button "Next", then a reload
        button:next+revisit: button "Next", then its address opened anew
        fill+button:search+back: the form filled in, then button "Search", then Back
        fill+button:search+reload: the form filled in, then button "Search", then a reload
        fill+button:search+revisit: the form filled in, then button "Search", then its address opened anew
        checkbox:select+button:clear-selection: checkbox "Select" in each row, then button "Clear selection"
        checkbox:select+link:export-selected: checkbox "Select" in each row, then link "Export selected"
        combobox:status+button:actions: combobox "Status", then button "Actions" in each row
        combobox:status+back: combobox "Status", then Back
        combobox:status+reload: combobox "Status", then a reload
        combobox:status+revisit: combobox "Status", then its address opened anew
        outage+button:try-again: a reload on which its data fails, then button "Try again"
        button:next+combobox:status: button "Next", then combobox "Status"
        button:next+searchbox:search-customers: button "Next", then field "Search customers"
        button:next+onward: button "Next", then going on to the last page
        button:actions+menuitem:archive+button:archive: button "Actions" in each row, then menuitem "Archive", then button "Archive"
        button:actions+menuitem:archive+button:cancel: button "Actions" in each row, then menuitem "Archive", then button "Cancel"
        button:actions+menuitem:archive+escape: button "Actions" in each row, then menuitem "Archive", then Escape
        button:actions+menuitem:edit+button:cancel: button "Actions" in each row, then menuitem "Edit", then button "Cancel"
        button:actions+menuitem:edit+fill+button:save: button "Actions" in each row, then menuitem "Edit", then the form filled in, then button "Save"
        button:actions+menuitem:edit+button:save: button "Actions" in each row, then menuitem "Edit", then button "Save"
        button:actions+menuitem:edit+escape: button "Actions" in each row, then menuitem "Edit", then Escape
        combobox:status+button:actions+menuitem:restore: combobox "Status", then button "Actions" in each row, then menuitem "Restore"
        combobox:status+button:actions+menuitem:restore+button:cancel: combobox "Status", then button "Actions" in each row, then menuitem "Restore", then button "Cancel"
        combobox:status+button:actions+menuitem:restore+button:restore: combobox "Status", then button "Actions" in each row, then menuitem "Restore", then button "Restore"
        combobox:status+button:actions+menuitem:restore+escape: combobox "Status", then button "Actions" in each row, then menuitem "Restore", then Escape
        button:new-customer+fill+button:save/then: what follows button "New customer", then the form filled in, then button "Save"
        button:actions+menuitem:archive+button:archive/then: what follows button "Actions" in each row, then menuitem "Archive", then button "Archive"
        button:actions+menuitem:edit+fill+button:save/then: what follows button "Actions" in each row, then menuitem "Edit", then the form filled in, then button "Save"
        combobox:status+button:actions+menuitem:restore+button:restore/then: what follows combobox "Status", then button "Actions" in each row, then menuitem "Restore", then button "Restore"
      validation:
        button:new-customer+button:save+textbox:name/empty: field "Name" (after button "New customer") emptied
        button:new-customer+button:save+textbox:name/spaces: field "Name" (after button "New customer") only spaces, and padded with them
        button:new-customer+button:save+textbox:name/min-length: field "Name" (after button "New customer") around its least length
        button:new-customer+button:save+textbox:name/max-length: field "Name" (after button "New customer") around its greatest length
        button:new-customer+button:save+textbox:name/recovery: field "Name" (after button "New customer") refused, then put right
        button:new-customer+button:save+textbox:email/empty: field "Email" (after button "New customer") emptied
        button:new-customer+button:save+textbox:email/spaces: field "Email" (after button "New customer") only spaces, and padded with them
        button:new-customer+button:save+textbox:email/format: field "Email" (after button "New customer") in another format
        button:new-customer+button:save+textbox:email/max-length: field "Email" (after button "New customer") around its greatest length
        button:new-customer+button:save+textbox:email/recovery: field "Email" (after button "New customer") refused, then put right
        button:new-customer+button:save+textbox:phone/empty: field "Phone" (after button "New customer") emptied
        button:new-customer+button:save+textbox:phone/untouched: field "Phone" (after button "New customer") never touched
        button:new-customer+button:save+textbox:phone/spaces: field "Phone" (after button "New customer") only spaces, and padded with them
        button:new-customer+button:save+textbox:phone/format: field "Phone" (after button "New customer") in another format
        button:new-customer+button:save+textbox:phone/recovery: field "Phone" (after button "New customer") refused, then put right
        button:new-customer+button:save+combobox:location/empty: combobox "Location" (after button "New customer") emptied
        button:new-customer+button:save+spinbutton:credit-limit/empty: field "Credit limit" (after button "New customer") emptied
        button:new-customer+button:save+spinbutton:credit-limit/min: field "Credit limit" (after button "New customer") around its least value
        button:new-customer+button:save+spinbutton:credit-limit/max: field "Credit limit" (after button "New customer") around its greatest value
        button:new-customer+button:save+spinbutton:credit-limit/fraction: field "Credit limit" (after button "New customer") with a fraction
        button:new-customer+button:save+spinbutton:credit-limit/recovery: field "Credit limit" (after button "New customer") refused, then put right
        button:actions+menuitem:edit+button:save+textbox:phone/empty: field "Phone" (after menuitem "Edit") emptied
      states:
        get:/api/customers/loading: GET /api/customers is still under way
        get:/api/customers/empty: GET /api/customers has no records
        get:/api/customers/nulls: GET /api/customers has null fields
        get:/api/customers/long-text: GET /api/customers has long texts
        get:/api/customers/server-error: GET /api/customers fails with 500
        get:/api/customers/dropped: GET /api/customers loses its connection
        get:/api/customers/forbidden: GET /api/customers is refused with 403
        button:new-customer+fill+button:save/refused: button "New customer", then the form filled in, then button "Save", refused by the server
        button:actions+menuitem:archive+button:archive/refused: button "Actions" in each row, then menuitem "Archive", then button "Archive", refused by the server
        button:actions+menuitem:edit+fill+button:save/refused: button "Actions" in each row, then menuitem "Edit", then the form filled in, then button "Save", refused by the server
        button:actions+menuitem:edit+button:save/refused: button "Actions" in each row, then menuitem "Edit", then button "Save", refused by the server
        combobox:status+button:actions+menuitem:restore+button:restore/refused: combobox "Status", then button "Actions" in each row, then menuitem "Restore", then button "Restore", refused by the server
      permissions:
        signed-out: the same is withheld signed out
        without:customer:view: the same is withheld without customer:view
        without:exports@module: the same is withheld without the module exports
        without:customer:create: the same is withheld without customer:create
        without:customer:archive,customer:edit: the same is withheld without customer:archive and customer:edit
        without:customer:edit: the same is withheld without customer:edit
        without:customer:archive: the same is withheld without customer:archive
        without:customer:export: the same is withheld without customer:export
      security:
        signed-out/screen: its address is refused signed out
        without:customer:view/screen: its address is refused without customer:view
        signed-out/get:/api/customers: GET /api/customers is refused signed out
        signed-out/get:/api/customers/export: GET /api/customers/export is refused signed out
        without:customer:view/get:/api/customers: GET /api/customers is refused without customer:view
        without:exports@module/get:/api/customers/export: GET /api/customers/export is refused without the module exports
        without:customer:edit/write:button:actions+menuitem:edit+fill+button:save: PUT /api/customers/:id is refused without customer:edit
        without:customer:archive/write:button:actions+menuitem:archive+button:archive: POST /api/customers/:id/archive is refused without customer:archive
        without:customer:archive/write:combobox:status+button:actions+menuitem:restore+button:restore: POST /api/customers/:id/restore is refused without customer:archive
        without:customer:export/get:/api/customers/export: GET /api/customers/export is refused without customer:export
      consistency:
        button:new-customer+fill+button:save: every view agrees after button "New customer", then the form filled in, then button "Save"
        button:actions+menuitem:archive+button:archive: every view agrees after button "Actions" in each row, then menuitem "Archive", then button "Archive"
        button:actions+menuitem:edit+fill+button:save: every view agrees after button "Actions" in each row, then menuitem "Edit", then the form filled in, then button "Save"
        combobox:status+button:actions+menuitem:restore+button:restore: every view agrees after combobox "Status", then button "Actions" in each row, then menuitem "Restore", then button "Restore"
      accessibility:
        rules: no rule of axe-core is newly broken
        keyboard: the keyboard reaches and operates each control
        focus: each control shows its focus
        text: no raw key or value shows
        text:de-DE: the text is translated in de-DE
        button:actions/rules: the rules of axe-core, after button "Actions" in each row
        button:actions/keyboard: the keyboard, after button "Actions" in each row
        button:new-customer/rules: the rules of axe-core, after button "New customer"
        button:new-customer/keyboard: the keyboard, after button "New customer"
        button:actions+menuitem:archive/rules: the rules of axe-core, after button "Actions" in each row, then menuitem "Archive"
        button:actions+menuitem:archive/keyboard: the keyboard, after button "Actions" in each row, then menuitem "Archive"
        combobox:status+button:actions+menuitem:restore/rules: the rules of axe-core, after combobox "Status", then button "Actions" in each row, then menuitem "Restore"
        combobox:status+button:actions+menuitem:restore/keyboard: the keyboard, after combobox "Status", then button "Actions" in each row, then menuitem "Restore"
      visual:
        screen: what changed much more than the rest
    sourceOnly: {}
    beyondCeiling: {}
    untouched: {}
    writes:
      button:new-customer+fill+button:save: POST /api/customers
      button:actions+menuitem:archive+button:archive: POST /api/customers/:id/archive
      button:actions+menuitem:edit+fill+button:save: PUT /api/customers/:id
      button:actions+menuitem:edit+button:save: PUT /api/customers/:id
      combobox:status+button:actions+menuitem:restore+button:restore: POST /api/customers/:id/restore
    rules:
      - field: creditLimit
        rule: max
        value: 50000
      - field: creditLimit
        rule: min
        value: 0
      - field: creditLimit
        rule: number
      - field: creditLimit
        rule: required
      - field: email
        rule: email
      - field: email
        rule: maxLength
        value: 80
      - field: email
        rule: required
      - field: locationId
        rule: required
      - field: name
        rule: maxLength
        value: 60
      - field: name
        rule: minLength
        value: 2
      - field: name
        rule: required
      - field: phone
        rule: pattern
        value: ^[0-9 +\-]{7,20}$
    access:
      denials:
        signed-out:
          ways: []
          withholds: true
        without:customer:view:
          without:
            - customer:view
          ways: []
          withholds: true
        without:exports@module:
          without:
            - exports@module
          ways:
            - checkbox:select
          withholds: true
        without:customer:create:
          without:
            - customer:create
          ways: []
          withholds: true
        without:customer:archive,customer:edit:
          without:
            - customer:archive
            - customer:edit
          ways: []
          withholds: true
        without:customer:edit:
          without:
            - customer:edit
          ways: []
          withholds: true
        without:customer:archive:
          without:
            - customer:archive
          ways:
            - combobox:status
          withholds: true
        without:customer:export:
          without:
            - customer:export
          ways: []
          withholds: true
      gates:
        route-customers:
          rule: customer:view
          place: src/router.js:26
          shutBy: without:customer:view
        link-export-csv:
          rule: customer:export and customer:view and module exports
          place: src/views/customers/CustomerList.vue:47
          shutBy: without:exports@module
          control: link:export-csv
        button-new-customer:
          rule: customer:create and customer:view
          place: src/views/customers/CustomerList.vue:50
          shutBy: without:customer:create
          control: button:new-customer
        link-export-selected:
          rule: customer:export and customer:view and module exports
          place: src/views/customers/CustomerList.vue:62
          shutBy: without:exports@module
          control: link:export-selected
        button-actions:
          rule: (customer:archive or customer:edit) and customer:view
          place: src/components/DropdownMenu.vue:32
          shutBy: without:customer:archive,customer:edit
          control: button:actions
        button-edit:
          rule: customer:edit and customer:view
          place: src/views/customers/CustomerList.vue:94
          shutBy: without:customer:edit
          control: menuitem:edit
        button-restore:
          rule: customer:archive and customer:view
          place: src/views/customers/CustomerList.vue:95
          shutBy: without:customer:archive
          control: menuitem:restore
      bounds: {}
    declared:
      - kind: link
        label: /customers/:id
        reference: src/views/customers/CustomerList.vue:87
        candidate: src/features/crm/DirectoryTable.tsx:59
        subject: link:name
      - kind: button
        label: Actions
        reference: src/components/DropdownMenu.vue:32
        candidate: src/features/crm/DirectoryTable.tsx:49
        subject: button:actions
      - kind: column
        label: Actions
        reference: src/views/customers/CustomerList.vue:79
        candidate: src/features/crm/DirectoryTable.tsx:49
        subject: column:actions
      - kind: button
        label: Archive
        reference: src/components/FormDialog.vue:32
        candidate: src/ui/Sheet.tsx:31
        subject: menuitem:archive
      - kind: button
        label: Cancel
        reference: src/components/FormDialog.vue:31
        candidate: src/ui/Sheet.tsx:30
        subject: button:cancel
      - kind: button
        label: Clear selection
        reference: src/views/customers/CustomerList.vue:64
        candidate: src/features/crm/DirectoryPage.tsx:59
        subject: button:clear-selection
      - kind: field
        label: Credit limit
        reference: src/views/customers/CustomerForm.vue:43
        candidate: src/features/crm/CustomerSheet.tsx:46
        subject: spinbutton:credit-limit
      - kind: column
        label: Credit limit
        reference: src/views/customers/CustomerList.vue:78
        candidate: src/features/crm/DirectoryTable.tsx:28
        subject: column:credit-limit
      - kind: button
        label: Edit
        reference: src/views/customers/CustomerList.vue:94
        candidate: src/features/crm/DirectoryTable.tsx:67
        subject: menuitem:edit
      - kind: field
        label: Email
        reference: src/views/customers/CustomerForm.vue:33
        candidate: src/features/crm/CustomerSheet.tsx:29
        subject: textbox:email
      - kind: column
        label: Email
        reference: src/views/customers/CustomerList.vue:75
        candidate: src/features/crm/DirectoryTable.tsx:45
        subject: column:email
      - kind: link
        label: Export CSV
        reference: src/views/customers/CustomerList.vue:47
        candidate: src/features/crm/DirectoryPage.tsx:43
        subject: link:export-csv
      - kind: link
        label: Export selected
        reference: src/views/customers/CustomerList.vue:62
        candidate: src/features/crm/DirectoryPage.tsx:57
        subject: link:export-selected
      - kind: field
        label: Location
        reference: src/views/customers/CustomerForm.vue:39
        candidate: src/features/crm/CustomerSheet.tsx:40
        subject: combobox:location
      - kind: column
        label: Location
        reference: src/views/customers/CustomerList.vue:76
        candidate: src/features/crm/DirectoryTable.tsx:28
        subject: column:location
      - kind: field
        label: Name
        reference: src/views/customers/CustomerForm.vue:32
        candidate: src/features/crm/CustomerSheet.tsx:28
        subject: textbox:name
      - kind: column
        label: Name
        reference: src/views/customers/CustomerList.vue:74
        candidate: src/features/crm/DirectoryTable.tsx:28
        subject: column:name
      - kind: button
        label: New customer
        reference: src/views/customers/CustomerList.vue:50
        candidate: src/features/crm/DirectoryPage.tsx:46
        subject: button:new-customer
      - kind: button
        label: Next
        reference: src/views/customers/CustomerList.vue:107
        subject: button:next
      - kind: field
        label: Phone
        reference: src/views/customers/CustomerForm.vue:34
        candidate: src/features/crm/CustomerSheet.tsx:31
        subject: textbox:phone
      - kind: button
        label: Previous
        reference: src/views/customers/CustomerList.vue:106
        subject: button:previous
      - kind: button
        label: Restore
        reference: src/components/FormDialog.vue:32
        candidate: src/features/crm/DirectoryTable.tsx:69
        subject: menuitem:restore
      - kind: button
        label: Restore
        reference: src/views/customers/CustomerList.vue:95
        candidate: src/features/crm/DirectoryTable.tsx:69
        subject: menuitem:restore
      - kind: button
        label: Save
        reference: src/components/FormDialog.vue:32
        candidate: src/ui/Sheet.tsx:31
        subject: button:save
      - kind: button
        label: Search
        reference: src/views/customers/CustomerList.vue:56
        candidate: src/ui/SearchBox.tsx:16
        subject: button:search
      - kind: field
        label: Search customers
        reference: src/views/customers/CustomerList.vue:55
        candidate: src/ui/SearchBox.tsx:14
        subject: searchbox:search-customers
      - kind: column
        label: Select
        reference: src/views/customers/CustomerList.vue:73
        candidate: src/features/crm/DirectoryTable.tsx:43
        subject: column:select
      - kind: field
        label: Stage
        reference: src/views/customers/CustomerForm.vue:35
        candidate: src/features/crm/CustomerSheet.tsx:34
        subject: combobox:stage
      - kind: column
        label: Stage
        reference: src/views/customers/CustomerList.vue:77
        candidate: src/features/crm/CustomerSheet.tsx:35
        subject: column:stage
      - kind: field
        label: Status
        reference: src/views/customers/CustomerList.vue:58
        candidate: src/features/crm/DirectoryPage.tsx:51
        subject: combobox:status
      - kind: button
        label: Try again
        reference: src/components/LoadState.vue:8
        candidate: src/ui/Loaded.tsx:9
        subject: button:try-again
      - kind: field
        label: selected
        reference: src/views/customers/CustomerList.vue:85
        subject: checkbox:select
  - id: customers-dashboard
    title: Dashboard
    reference:
      route: /customers/dashboard
      path: /customers/dashboard
      source: src/router.js:25
    candidate:
      route: /customers/dashboard
      path: /customers/dashboard
      source: src/AppRoutes.tsx:23
    checks:
      inventory:
        screen: every control on the screen is accounted for
        button:new-customer: button "New customer"
        button:refresh: button "Refresh"
        button:review-prospects: button "Review prospects"
        link:name: link "Name" in each row
      completeness:
        route: the screen exists
        controls: no control is lost
        detail:customers: detail "Customers"
        detail:prospects: detail "Prospects"
        detail:archived: detail "Archived"
        detail:credit-extended: detail "Credit extended"
        column:name: column "Name"
        column:stage: column "Stage"
        column:since: column "Since"
      layout:
        page: the page as a whole
        button:new-customer: button "New customer"
        button:refresh: button "Refresh"
        button:review-prospects: button "Review prospects"
        link:name: link "Name" in each row
      console:
        load: no new error on load
      network:
        other: no other request fails
        get:/api/session: GET /api/session
        get:/api/dashboard: GET /api/dashboard
        button:refresh: requests of button "Refresh"
        button:new-customer+fill+button:save: requests of button "New customer", then the form filled in, then button "Save"
        outage+button:try-again: requests of a reload on which its data fails, then button "Try again"
      gates:
        route-customers-dashboard: route /customers/dashboard (customer:view)
        button-new-customer: button New customer (customer:create, customer:view)
      behaviour:
        title: the title names the screen
        button:new-customer: button "New customer"
        button:refresh: button "Refresh"
        button:review-prospects: button "Review prospects"
        link:name: link "Name" in each row
        button:new-customer+button:cancel: button "New customer", then button "Cancel"
        button:new-customer+fill+button:save: button "New customer", then the form filled in, then button "Save"
        button:new-customer+button:save: button "New customer", then button "Save"
        button:new-customer+escape: button "New customer", then Escape
        outage+button:try-again: a reload on which its data fails, then button "Try again"
        button:new-customer+fill+button:save/then: what follows button "New customer", then the form filled in, then button "Save"
      validation:
        button:new-customer+button:save+textbox:name/empty: field "Name" (after button "New customer") emptied
        button:new-customer+button:save+textbox:name/spaces: field "Name" (after button "New customer") only spaces, and padded with them
        button:new-customer+button:save+textbox:name/min-length: field "Name" (after button "New customer") around its least length
        button:new-customer+button:save+textbox:name/max-length: field "Name" (after button "New customer") around its greatest length
        button:new-customer+button:save+textbox:name/recovery: field "Name" (after button "New customer") refused, then put right
        button:new-customer+button:save+textbox:email/empty: field "Email" (after button "New customer") emptied
        button:new-customer+button:save+textbox:email/spaces: field "Email" (after button "New customer") only spaces, and padded with them
        button:new-customer+button:save+textbox:email/format: field "Email" (after button "New customer") in another format
        button:new-customer+button:save+textbox:email/max-length: field "Email" (after button "New customer") around its greatest length
        button:new-customer+button:save+textbox:email/recovery: field "Email" (after button "New customer") refused, then put right
        button:new-customer+button:save+textbox:phone/empty: field "Phone" (after button "New customer") emptied
        button:new-customer+button:save+textbox:phone/untouched: field "Phone" (after button "New customer") never touched
        button:new-customer+button:save+textbox:phone/spaces: field "Phone" (after button "New customer") only spaces, and padded with them
        button:new-customer+button:save+textbox:phone/format: field "Phone" (after button "New customer") in another format
        button:new-customer+button:save+textbox:phone/recovery: field "Phone" (after button "New customer") refused, then put right
        button:new-customer+button:save+combobox:location/empty: combobox "Location" (after button "New customer") emptied
        button:new-customer+button:save+spinbutton:credit-limit/empty: field "Credit limit" (after button "New customer") emptied
        button:new-customer+button:save+spinbutton:credit-limit/min: field "Credit limit" (after button "New customer") around its least value
        button:new-customer+button:save+spinbutton:credit-limit/max: field "Credit limit" (after button "New customer") around its greatest value
        button:new-customer+button:save+spinbutton:credit-limit/fraction: field "Credit limit" (after button "New customer") with a fraction
        button:new-customer+button:save+spinbutton:credit-limit/recovery: field "Credit limit" (after button "New customer") refused, then put right
      states:
        get:/api/dashboard/loading: GET /api/dashboard is still under way
        get:/api/dashboard/empty: GET /api/dashboard has no records
        get:/api/dashboard/nulls: GET /api/dashboard has null fields
        get:/api/dashboard/long-text: GET /api/dashboard has long texts
        get:/api/dashboard/server-error: GET /api/dashboard fails with 500
        get:/api/dashboard/dropped: GET /api/dashboard loses its connection
        get:/api/dashboard/forbidden: GET /api/dashboard is refused with 403
        button:new-customer+fill+button:save/refused: button "New customer", then the form filled in, then button "Save", refused by the server
      permissions:
        signed-out: the same is withheld signed out
        without:customer:view: the same is withheld without customer:view
        without:customer:create: the same is withheld without customer:create
      security:
        signed-out/screen: its address is refused signed out
        without:customer:view/screen: its address is refused without customer:view
        signed-out/get:/api/dashboard: GET /api/dashboard is refused signed out
        without:customer:view/get:/api/dashboard: GET /api/dashboard is refused without customer:view
        without:customer:create/write:button:new-customer+fill+button:save: POST /api/customers is refused without customer:create
      consistency:
        button:new-customer+fill+button:save: every view agrees after button "New customer", then the form filled in, then button "Save"
      accessibility:
        rules: no rule of axe-core is newly broken
        keyboard: the keyboard reaches and operates each control
        focus: each control shows its focus
        text: no raw key or value shows
        text:de-DE: the text is translated in de-DE
        button:new-customer/rules: the rules of axe-core, after button "New customer"
        button:new-customer/keyboard: the keyboard, after button "New customer"
      visual:
        screen: what changed much more than the rest
    sourceOnly: {}
    beyondCeiling: {}
    untouched: {}
    writes:
      button:new-customer+fill+button:save: POST /api/customers
    rules:
      - field: creditLimit
        rule: max
        value: 50000
      - field: creditLimit
        rule: min
        value: 0
      - field: creditLimit
        rule: number
      - field: creditLimit
        rule: required
      - field: email
        rule: email
      - field: email
        rule: maxLength
        value: 80
      - field: email
        rule: required
      - field: locationId
        rule: required
      - field: name
        rule: maxLength
        value: 60
      - field: name
        rule: minLength
        value: 2
      - field: name
        rule: required
      - field: phone
        rule: pattern
        value: ^[0-9 +\-]{7,20}$
    access:
      denials:
        signed-out:
          ways: []
          withholds: true
        without:customer:view:
          without:
            - customer:view
          ways: []
          withholds: true
        without:customer:create:
          without:
            - customer:create
          ways: []
          withholds: true
      gates:
        route-customers-dashboard:
          rule: customer:view
          place: src/router.js:25
          shutBy: without:customer:view
        button-new-customer:
          rule: customer:create and customer:view
          place: src/views/customers/CustomerDashboard.vue:19
          shutBy: without:customer:create
          control: button:new-customer
      bounds: {}
    declared:
      - kind: link
        label: /customers/:id
        reference: src/views/customers/CustomerDashboard.vue:37
        candidate: src/features/crm/HomePage.tsx:22
        subject: link:name
      - kind: button
        label: Cancel
        reference: src/components/FormDialog.vue:31
        candidate: src/ui/Sheet.tsx:30
        subject: button:cancel
      - kind: field
        label: Credit limit
        reference: src/views/customers/CustomerForm.vue:43
        candidate: src/features/crm/CustomerSheet.tsx:46
        subject: spinbutton:credit-limit
      - kind: field
        label: Email
        reference: src/views/customers/CustomerForm.vue:33
        candidate: src/features/crm/CustomerSheet.tsx:29
        subject: textbox:email
      - kind: field
        label: Location
        reference: src/views/customers/CustomerForm.vue:39
        candidate: src/features/crm/CustomerSheet.tsx:40
        subject: combobox:location
      - kind: column
        label: Name
        reference: src/views/customers/CustomerDashboard.vue:34
        candidate: src/features/crm/HomePage.tsx:18
        subject: column:name
      - kind: field
        label: Name
        reference: src/views/customers/CustomerForm.vue:32
        candidate: src/features/crm/CustomerSheet.tsx:28
        subject: textbox:name
      - kind: button
        label: New customer
        reference: src/views/customers/CustomerDashboard.vue:19
        candidate: src/features/crm/HomePage.tsx:45
        subject: button:new-customer
      - kind: field
        label: Phone
        reference: src/views/customers/CustomerForm.vue:34
        candidate: src/features/crm/CustomerSheet.tsx:31
        subject: textbox:phone
      - kind: button
        label: Refresh
        reference: src/views/customers/CustomerDashboard.vue:18
        candidate: src/features/crm/HomePage.tsx:43
        subject: button:refresh
      - kind: button
        label: Review prospects
        reference: src/views/customers/CustomerDashboard.vue:50
        candidate: src/features/crm/HomePage.tsx:64
        subject: button:review-prospects
      - kind: button
        label: Save
        reference: src/components/FormDialog.vue:32
        candidate: src/ui/Sheet.tsx:31
        subject: button:save
      - kind: column
        label: Since
        reference: src/views/customers/CustomerDashboard.vue:34
        candidate: src/features/crm/HomePage.tsx:18
        subject: column:since
      - kind: column
        label: Stage
        reference: src/views/customers/CustomerDashboard.vue:34
        candidate: src/features/crm/HomePage.tsx:18
        subject: column:stage
      - kind: field
        label: Stage
        reference: src/views/customers/CustomerForm.vue:35
        candidate: src/features/crm/CustomerSheet.tsx:34
        subject: combobox:stage
      - kind: button
        label: Try again
        reference: src/components/LoadState.vue:8
        candidate: src/ui/Loaded.tsx:9
        subject: button:try-again
containers:
  - id: customers-id
    title: Record
    units:
      - id: customers-id
        title: Record
        reference:
          route: /customers/:id
          path: /customers/12
          source: src/router.js:32
        candidate:
          route: /customers/:id
          path: /customers/12
          source: src/AppRoutes.tsx:26
        checks:
          inventory:
            screen: every control on the screen is accounted for
            button:archive-customer: button "Archive customer"
            button:back-to-customers: button "Back to customers"
            button:edit-customer: button "Edit customer"
            link:files: link "Files"
            link:notes: link "Notes"
            link:overview: link "Overview"
          completeness:
            route: the screen exists
            controls: no control is lost
            detail:email: detail "Email"
            detail:phone: detail "Phone"
            detail:location: detail "Location"
            detail:credit-limit: detail "Credit limit"
            detail:customer-since: detail "Customer since"
          layout:
            page: the page as a whole
            button:archive-customer: button "Archive customer"
            button:back-to-customers: button "Back to customers"
            button:edit-customer: button "Edit customer"
            link:files: link "Files"
            link:notes: link "Notes"
            link:overview: link "Overview"
          console:
            load: no new error on load
          network:
            other: no other request fails
            get:/api/session: GET /api/session
            get:/api/customers/:id: GET /api/customers/:id
            button:archive-customer+button:archive: requests of button "Archive customer", then button "Archive"
            button:edit-customer+fill+button:save: requests of button "Edit customer", then the form filled in, then button "Save"
            button:edit-customer+button:save: requests of button "Edit customer", then button "Save"
            outage+button:try-again: requests of a reload on which its data fails, then button "Try again"
          gates:
            route-customers-id: route /customers/:id (customer:view)
            link-files: link Files (file:view, files)
            link-notes: link Notes (note:view, notes)
            button-edit-customer: button Edit customer (customer:edit, customer:view)
          behaviour:
            title: the title names the screen
            button:archive-customer: button "Archive customer"
            button:back-to-customers: button "Back to customers"
            button:edit-customer: button "Edit customer"
            link:files: link "Files"
            link:notes: link "Notes"
            link:overview: link "Overview"
            button:archive-customer+button:archive: button "Archive customer", then button "Archive"
            button:archive-customer+button:cancel: button "Archive customer", then button "Cancel"
            button:archive-customer+escape: button "Archive customer", then Escape
            button:edit-customer+button:cancel: button "Edit customer", then button "Cancel"
            button:edit-customer+fill+button:save: button "Edit customer", then the form filled in, then button "Save"
            button:edit-customer+button:save: button "Edit customer", then button "Save"
            button:edit-customer+escape: button "Edit customer", then Escape
            outage+button:try-again: a reload on which its data fails, then button "Try again"
            button:archive-customer+button:archive/then: what follows button "Archive customer", then button "Archive"
            button:edit-customer+fill+button:save/then: what follows button "Edit customer", then the form filled in, then button "Save"
          validation:
            button:edit-customer+button:save+textbox:name/empty: field "Name" (after button "Edit customer") emptied
            button:edit-customer+button:save+textbox:name/spaces: field "Name" (after button "Edit customer") only spaces, and padded with them
            button:edit-customer+button:save+textbox:name/min-length: field "Name" (after button "Edit customer") around its least length
            button:edit-customer+button:save+textbox:name/max-length: field "Name" (after button "Edit customer") around its greatest length
            button:edit-customer+button:save+textbox:name/recovery: field "Name" (after button "Edit customer") refused, then put right
            button:edit-customer+button:save+textbox:email/empty: field "Email" (after button "Edit customer") emptied
            button:edit-customer+button:save+textbox:email/spaces: field "Email" (after button "Edit customer") only spaces, and padded with them
            button:edit-customer+button:save+textbox:email/format: field "Email" (after button "Edit customer") in another format
            button:edit-customer+button:save+textbox:email/max-length: field "Email" (after button "Edit customer") around its greatest length
            button:edit-customer+button:save+textbox:email/recovery: field "Email" (after button "Edit customer") refused, then put right
            button:edit-customer+button:save+textbox:phone/empty: field "Phone" (after button "Edit customer") emptied
            button:edit-customer+button:save+textbox:phone/spaces: field "Phone" (after button "Edit customer") only spaces, and padded with them
            button:edit-customer+button:save+textbox:phone/format: field "Phone" (after button "Edit customer") in another format
            button:edit-customer+button:save+textbox:phone/recovery: field "Phone" (after button "Edit customer") refused, then put right
            button:edit-customer+button:save+combobox:location/empty: combobox "Location" (after button "Edit customer") emptied
            button:edit-customer+button:save+spinbutton:credit-limit/empty: field "Credit limit" (after button "Edit customer") emptied
            button:edit-customer+button:save+spinbutton:credit-limit/min: field "Credit limit" (after button "Edit customer") around its least value
            button:edit-customer+button:save+spinbutton:credit-limit/max: field "Credit limit" (after button "Edit customer") around its greatest value
            button:edit-customer+button:save+spinbutton:credit-limit/fraction: field "Credit limit" (after button "Edit customer") with a fraction
            button:edit-customer+button:save+spinbutton:credit-limit/recovery: field "Credit limit" (after button "Edit customer") refused, then put right
          states:
            get:/api/customers/:id/loading: GET /api/customers/:id is still under way
            get:/api/customers/:id/nulls: GET /api/customers/:id has null fields
            get:/api/customers/:id/long-text: GET /api/customers/:id has long texts
            get:/api/customers/:id/server-error: GET /api/customers/:id fails with 500
            get:/api/customers/:id/dropped: GET /api/customers/:id loses its connection
            get:/api/customers/:id/forbidden: GET /api/customers/:id is refused with 403
            button:archive-customer+button:archive/refused: button "Archive customer", then button "Archive", refused by the server
            button:edit-customer+fill+button:save/refused: button "Edit customer", then the form filled in, then button "Save", refused by the server
            button:edit-customer+button:save/refused: button "Edit customer", then button "Save", refused by the server
          permissions:
            signed-out: the same is withheld signed out
            without:customer:view: the same is withheld without customer:view
            without:files@module: the same is withheld without the module files
            without:notes@module: the same is withheld without the module notes
            without:customer:edit: the same is withheld without customer:edit
            without:customer:archive: the same is withheld without customer:archive
            without:file:view: the same is withheld without file:view
            without:note:view: the same is withheld without note:view
          security:
            as:bulk/foreign-record: a record that is not its own is refused as bulk
            as:viewer/foreign-record: a record that is not its own is refused as viewer
            signed-out/screen: its address is refused signed out
            without:customer:view/screen: its address is refused without customer:view
            signed-out/get:/api/customers/:id: GET /api/customers/:id is refused signed out
            without:customer:view/get:/api/customers/:id: GET /api/customers/:id is refused without customer:view
          consistency:
            button:archive-customer+button:archive: every view agrees after button "Archive customer", then button "Archive"
            button:edit-customer+fill+button:save: every view agrees after button "Edit customer", then the form filled in, then button "Save"
          accessibility:
            rules: no rule of axe-core is newly broken
            keyboard: the keyboard reaches and operates each control
            focus: each control shows its focus
            text: no raw key or value shows
            text:de-DE: the text is translated in de-DE
            button:archive-customer/rules: the rules of axe-core, after button "Archive customer"
            button:archive-customer/keyboard: the keyboard, after button "Archive customer"
            button:edit-customer/rules: the rules of axe-core, after button "Edit customer"
            button:edit-customer/keyboard: the keyboard, after button "Edit customer"
          visual:
            screen: what changed much more than the rest
        sourceOnly:
          gates:
            button-restore-customer: button Restore customer (customer:archive, customer:view)
          behaviour:
            button:restore: button "Restore"
            button:restore-customer: button "Restore customer"
            post:/api/customers: POST /api/customers
            post:/api/customers/:id/restore: POST /api/customers/:id/restore
        beyondCeiling: {}
        untouched: {}
        writes:
          button:archive-customer+button:archive: POST /api/customers/:id/archive
          button:edit-customer+fill+button:save: PUT /api/customers/:id
          button:edit-customer+button:save: PUT /api/customers/:id
        rules:
          - field: creditLimit
            rule: max
            value: 50000
          - field: creditLimit
            rule: min
            value: 0
          - field: creditLimit
            rule: number
          - field: creditLimit
            rule: required
          - field: email
            rule: email
          - field: email
            rule: maxLength
            value: 80
          - field: email
            rule: required
          - field: locationId
            rule: required
          - field: name
            rule: maxLength
            value: 60
          - field: name
            rule: minLength
            value: 2
          - field: name
            rule: required
          - field: phone
            rule: pattern
            value: ^[0-9 +\-]{7,20}$
        access:
          denials:
            signed-out:
              ways: []
              withholds: true
            without:customer:view:
              without:
                - customer:view
              ways: []
              withholds: true
            without:files@module:
              without:
                - files@module
              ways: []
              withholds: true
            without:notes@module:
              without:
                - notes@module
              ways: []
              withholds: true
            without:customer:edit:
              without:
                - customer:edit
              ways: []
              withholds: true
            without:customer:archive:
              without:
                - customer:archive
              ways: []
              withholds: true
            without:file:view:
              without:
                - file:view
              ways: []
              withholds: true
            without:note:view:
              without:
                - note:view
              ways: []
              withholds: true
          gates:
            route-customers-id:
              rule: customer:view
              place: src/router.js:32
              shutBy: without:customer:view
            link-files:
              rule: file:view and module files
              place: src/views/customers/CustomerDetail.vue:24
              shutBy: without:files@module
              control: link:files
            link-notes:
              rule: module notes and note:view
              place: src/views/customers/CustomerDetail.vue:25
              shutBy: without:notes@module
              control: link:notes
            button-edit-customer:
              rule: customer:edit and customer:view
              place: src/views/customers/CustomerOverview.vue:18
              shutBy: without:customer:edit
              control: button:edit-customer
          bounds:
            bulk:
              own: "137"
              foreign: "1"
              scope: locationId
            viewer:
              own: "12"
              foreign: "19"
              scope: locationId
        declared:
          - kind: button
            label: Archive
            reference: src/components/FormDialog.vue:32
            candidate: src/ui/Sheet.tsx:31
            subject: button:archive
          - kind: button
            label: Back to customers
            reference: src/views/customers/CustomerDetail.vue:16
            candidate: src/features/crm/RecordPage.tsx:17
            subject: button:back-to-customers
          - kind: button
            label: Cancel
            reference: src/components/FormDialog.vue:31
            candidate: src/ui/Sheet.tsx:30
            subject: button:cancel
          - kind: field
            label: Credit limit
            reference: src/views/customers/CustomerForm.vue:43
            candidate: src/features/crm/CustomerSheet.tsx:46
            subject: spinbutton:credit-limit
          - kind: button
            label: Edit customer
            reference: src/views/customers/CustomerOverview.vue:18
            candidate: src/features/crm/ProfileTab.tsx:19
            subject: button:edit-customer
          - kind: field
            label: Email
            reference: src/views/customers/CustomerForm.vue:33
            candidate: src/features/crm/CustomerSheet.tsx:29
            subject: textbox:email
          - kind: link
            label: Files
            reference: src/views/customers/CustomerDetail.vue:24
            candidate: src/features/crm/RecordPage.tsx:27
            subject: link:files
          - kind: field
            label: Location
            reference: src/views/customers/CustomerForm.vue:39
            candidate: src/features/crm/CustomerSheet.tsx:40
            subject: combobox:location
          - kind: field
            label: Name
            reference: src/views/customers/CustomerForm.vue:32
            candidate: src/features/crm/CustomerSheet.tsx:28
            subject: textbox:name
          - kind: link
            label: Notes
            reference: src/views/customers/CustomerDetail.vue:25
            candidate: src/features/crm/RecordPage.tsx:28
            subject: link:notes
          - kind: link
            label: Overview
            reference: src/views/customers/CustomerDetail.vue:23
            candidate: src/features/crm/RecordPage.tsx:26
            subject: link:overview
          - kind: field
            label: Phone
            reference: src/views/customers/CustomerForm.vue:34
            candidate: src/features/crm/CustomerSheet.tsx:31
            subject: textbox:phone
          - kind: button
            label: Restore
            reference: src/components/FormDialog.vue:32
            candidate: src/ui/Sheet.tsx:31
          - kind: button
            label: Restore customer
            reference: src/views/customers/CustomerOverview.vue:19
            candidate: src/features/crm/ProfileTab.tsx:21
          - kind: button
            label: Save
            reference: src/components/FormDialog.vue:32
            candidate: src/ui/Sheet.tsx:31
            subject: button:save
          - kind: field
            label: Stage
            reference: src/views/customers/CustomerForm.vue:35
            candidate: src/features/crm/CustomerSheet.tsx:34
            subject: combobox:stage
          - kind: button
            label: Try again
            reference: src/components/LoadState.vue:8
            candidate: src/ui/Loaded.tsx:9
            subject: button:try-again
      - id: customers-id-files
        title: Files
        reference:
          route: /customers/:id/files
          path: /customers/12/files
          source: src/router.js:33
        candidate:
          route: /customers/:id/files
          path: /customers/12/files
          source: src/AppRoutes.tsx:27
        checks:
          inventory:
            screen: every control on the screen is accounted for
            button:back-to-customers: button "Back to customers"
            button:delete: button "Delete" in each row
            button:upload-file: button "Upload file"
            link:files: link "Files"
            link:name: link "Name" in each row
            link:notes: link "Notes"
            link:overview: link "Overview"
          completeness:
            route: the screen exists
            controls: no control is lost
            column:name: column "Name"
            column:size: column "Size"
            column:added: column "Added"
          layout:
            page: the page as a whole
            button:back-to-customers: button "Back to customers"
            button:delete: button "Delete" in each row
            button:upload-file: button "Upload file"
            link:files: link "Files"
            link:name: link "Name" in each row
            link:notes: link "Notes"
            link:overview: link "Overview"
          console:
            load: no new error on load
          network:
            other: no other request fails
            get:/api/session: GET /api/session
            get:/api/customers/:id: GET /api/customers/:id
            get:/api/customers/:id/files: GET /api/customers/:id/files
            button:delete+button:delete: requests of button "Delete" in each row, then button "Delete"
            button:upload-file+fill+button:upload: requests of button "Upload file", then the form filled in, then button "Upload"
            outage+button:try-again: requests of a reload on which its data fails, then button "Try again"
          gates:
            route-customers-id-files: route /customers/:id/files (customer:view, file:view, files)
            link-files: link Files (file:view, files)
            link-notes: link Notes (note:view, notes)
            button-upload-file: button Upload file (customer:view, file:upload, file:view, files)
            button-delete: button Delete (customer:view, file:delete, file:view, files)
          behaviour:
            title: the title names the screen
            button:back-to-customers: button "Back to customers"
            button:delete: button "Delete" in each row
            button:upload-file: button "Upload file"
            link:files: link "Files"
            link:name: link "Name" in each row
            link:notes: link "Notes"
            link:overview: link "Overview"
            button:delete+button:cancel: button "Delete" in each row, then button "Cancel"
            button:delete+button:delete: button "Delete" in each row, then button "Delete"
            button:delete+escape: button "Delete" in each row, then Escape
            button:upload-file+button:cancel: button "Upload file", then button "Cancel"
            button:upload-file+fill+button:upload: button "Upload file", then the form filled in, then button "Upload"
            button:upload-file+button:upload: button "Upload file", then button "Upload"
            button:upload-file+escape: button "Upload file", then Escape
            outage+button:try-again: a reload on which its data fails, then button "Try again"
            button:delete+button:delete/then: what follows button "Delete" in each row, then button "Delete"
            button:upload-file+fill+button:upload/then: what follows button "Upload file", then the form filled in, then button "Upload"
          states:
            get:/api/customers/:id/loading: GET /api/customers/:id is still under way
            get:/api/customers/:id/nulls: GET /api/customers/:id has null fields
            get:/api/customers/:id/long-text: GET /api/customers/:id has long texts
            get:/api/customers/:id/server-error: GET /api/customers/:id fails with 500
            get:/api/customers/:id/dropped: GET /api/customers/:id loses its connection
            get:/api/customers/:id/forbidden: GET /api/customers/:id is refused with 403
            get:/api/customers/:id/files/loading: GET /api/customers/:id/files is still under way
            get:/api/customers/:id/files/empty: GET /api/customers/:id/files has no records
            get:/api/customers/:id/files/nulls: GET /api/customers/:id/files has null fields
            get:/api/customers/:id/files/long-text: GET /api/customers/:id/files has long texts
            get:/api/customers/:id/files/server-error: GET /api/customers/:id/files fails with 500
            get:/api/customers/:id/files/dropped: GET /api/customers/:id/files loses its connection
            get:/api/customers/:id/files/forbidden: GET /api/customers/:id/files is refused with 403
            button:delete+button:delete/refused: button "Delete" in each row, then button "Delete", refused by the server
            button:upload-file+fill+button:upload/refused: button "Upload file", then the form filled in, then button "Upload", refused by the server
          permissions:
            signed-out: the same is withheld signed out
            without:files@module: the same is withheld without the module files
            without:notes@module: the same is withheld without the module notes
            without:file:upload: the same is withheld without file:upload
            without:file:delete: the same is withheld without file:delete
            without:customer:view: the same is withheld without customer:view
            without:file:view: the same is withheld without file:view
            without:note:view: the same is withheld without note:view
          security:
            as:bulk/foreign-record: a record that is not its own is refused as bulk
            as:viewer/foreign-record: a record that is not its own is refused as viewer
            signed-out/screen: its address is refused signed out
            without:files@module/screen: its address is refused without the module files
            without:customer:view/screen: its address is refused without customer:view
            without:file:view/screen: its address is refused without file:view
            signed-out/get:/api/customers/:id/files: GET /api/customers/:id/files is refused signed out
            signed-out/get:/api/customers/:id/files/:id: GET /api/customers/:id/files/:id is refused signed out
            without:files@module/get:/api/customers/:id/files: GET /api/customers/:id/files is refused without the module files
            without:files@module/get:/api/customers/:id/files/:id: GET /api/customers/:id/files/:id is refused without the module files
            without:file:upload/write:button:upload-file+fill+button:upload: POST /api/customers/:id/files is refused without file:upload
            without:file:delete/write:button:delete+button:delete: DELETE /api/customers/:id/files/:id is refused without file:delete
            without:file:view/get:/api/customers/:id/files: GET /api/customers/:id/files is refused without file:view
            without:file:view/get:/api/customers/:id/files/:id: GET /api/customers/:id/files/:id is refused without file:view
          consistency:
            button:delete+button:delete: every view agrees after button "Delete" in each row, then button "Delete"
            button:upload-file+fill+button:upload: every view agrees after button "Upload file", then the form filled in, then button "Upload"
          accessibility:
            rules: no rule of axe-core is newly broken
            keyboard: the keyboard reaches and operates each control
            focus: each control shows its focus
            text: no raw key or value shows
            text:de-DE: the text is translated in de-DE
            button:delete/rules: the rules of axe-core, after button "Delete" in each row
            button:delete/keyboard: the keyboard, after button "Delete" in each row
            button:upload-file/rules: the rules of axe-core, after button "Upload file"
            button:upload-file/keyboard: the keyboard, after button "Upload file"
          visual:
            screen: what changed much more than the rest
        sourceOnly:
          validation:
            file:required: "file: required"
        beyondCeiling: {}
        untouched: {}
        writes:
          button:delete+button:delete: DELETE /api/customers/:id/files/:id
          button:upload-file+fill+button:upload: POST /api/customers/:id/files
        rules:
          - field: file
            rule: required
        access:
          denials:
            signed-out:
              ways: []
              withholds: true
            without:files@module:
              without:
                - files@module
              ways: []
              withholds: true
            without:notes@module:
              without:
                - notes@module
              ways: []
              withholds: true
            without:file:upload:
              without:
                - file:upload
              ways: []
              withholds: true
            without:file:delete:
              without:
                - file:delete
              ways: []
              withholds: true
            without:customer:view:
              without:
                - customer:view
              ways: []
              withholds: true
            without:file:view:
              without:
                - file:view
              ways: []
              withholds: true
            without:note:view:
              without:
                - note:view
              ways: []
              withholds: true
          gates:
            route-customers-id-files:
              rule: customer:view and file:view and module files
              place: src/router.js:33
              shutBy: without:files@module
            link-files:
              rule: file:view and module files
              place: src/views/customers/CustomerDetail.vue:24
              shutBy: without:files@module
              control: link:files
            link-notes:
              rule: module notes and note:view
              place: src/views/customers/CustomerDetail.vue:25
              shutBy: without:notes@module
              control: link:notes
            button-upload-file:
              rule: customer:view and file:upload and file:view and module files
              place: src/views/customers/CustomerFiles.vue:37
              shutBy: without:file:upload
              control: button:upload-file
            button-delete:
              rule: customer:view and file:delete and file:view and module files
              place: src/views/customers/CustomerFiles.vue:53
              shutBy: without:file:delete
              control: button:delete
          bounds:
            bulk:
              own: "137"
              foreign: "1"
              scope: locationId
            viewer:
              own: "12"
              foreign: "19"
              scope: locationId
        declared:
          - kind: link
            label: /api/customers/:id/files/:id
            reference: src/views/customers/CustomerFiles.vue:47
            candidate: src/features/crm/DocumentsTab.tsx:50
            subject: link:name
          - kind: column
            label: Actions
            reference: src/views/customers/CustomerFiles.vue:43
            candidate: src/features/crm/DocumentsTab.tsx:44
            subject: column:actions
          - kind: column
            label: Added
            reference: src/views/customers/CustomerFiles.vue:43
            candidate: src/features/crm/DocumentsTab.tsx:44
            subject: column:added
          - kind: button
            label: Back to customers
            reference: src/views/customers/CustomerDetail.vue:16
            candidate: src/features/crm/RecordPage.tsx:17
            subject: button:back-to-customers
          - kind: button
            label: Cancel
            reference: src/components/FormDialog.vue:31
            candidate: src/ui/Sheet.tsx:30
            subject: button:cancel
          - kind: button
            label: Delete
            reference: src/components/FormDialog.vue:32
            candidate: src/features/crm/DocumentsTab.tsx:56
            subject: button:delete
          - kind: button
            label: Delete
            reference: src/views/customers/CustomerFiles.vue:53
            candidate: src/features/crm/DocumentsTab.tsx:56
            subject: button:delete
          - kind: field
            label: File
            reference: src/views/customers/CustomerFiles.vue:62
            candidate: src/features/crm/DocumentsTab.tsx:67
            subject: button:file
          - kind: link
            label: Files
            reference: src/views/customers/CustomerDetail.vue:24
            candidate: src/features/crm/RecordPage.tsx:27
            subject: link:files
          - kind: column
            label: Name
            reference: src/views/customers/CustomerFiles.vue:43
            candidate: src/features/crm/DocumentsTab.tsx:44
            subject: column:name
          - kind: link
            label: Notes
            reference: src/views/customers/CustomerDetail.vue:25
            candidate: src/features/crm/RecordPage.tsx:28
            subject: link:notes
          - kind: link
            label: Overview
            reference: src/views/customers/CustomerDetail.vue:23
            candidate: src/features/crm/RecordPage.tsx:26
            subject: link:overview
          - kind: column
            label: Size
            reference: src/views/customers/CustomerFiles.vue:43
            candidate: src/features/crm/DocumentsTab.tsx:44
            subject: column:size
          - kind: button
            label: Try again
            reference: src/components/LoadState.vue:8
            candidate: src/ui/Loaded.tsx:9
            subject: button:try-again
          - kind: button
            label: Try again
            reference: src/components/LoadState.vue:8
            candidate: src/ui/Loaded.tsx:9
            subject: button:try-again
          - kind: button
            label: Upload
            reference: src/components/FormDialog.vue:32
            candidate: src/ui/Sheet.tsx:31
            subject: button:upload
          - kind: button
            label: Upload file
            reference: src/views/customers/CustomerFiles.vue:37
            candidate: src/features/crm/DocumentsTab.tsx:38
            subject: button:upload-file
      - id: customers-id-notes
        title: Notes
        reference:
          route: /customers/:id/notes
          path: /customers/12/notes
          source: src/router.js:34
        candidate:
          route: /customers/:id/notes
          path: /customers/12/notes
          source: src/AppRoutes.tsx:28
        checks:
          inventory:
            screen: every control on the screen is accounted for
            button:add-note: button "Add note"
            button:back-to-customers: button "Back to customers"
            button:delete: button "Delete" in each row
            link:files: link "Files"
            link:notes: link "Notes"
            link:overview: link "Overview"
            textbox:follow-up-at: field "Follow up at"
            textbox:new-note: field "New note"
          completeness:
            route: the screen exists
            controls: no control is lost
          layout:
            page: the page as a whole
            button:add-note: button "Add note"
            button:back-to-customers: button "Back to customers"
            button:delete: button "Delete" in each row
            link:files: link "Files"
            link:notes: link "Notes"
            link:overview: link "Overview"
            textbox:follow-up-at: field "Follow up at"
            textbox:new-note: field "New note"
          console:
            load: no new error on load
          network:
            other: no other request fails
            get:/api/session: GET /api/session
            get:/api/customers/:id: GET /api/customers/:id
            get:/api/customers/:id/notes: GET /api/customers/:id/notes
            fill+button:add-note: requests of the form filled in, then button "Add note"
            fill+reload: requests of the form filled in, then a reload
            button:delete+button:delete: requests of button "Delete" in each row, then button "Delete"
            outage+button:try-again: requests of a reload on which its data fails, then button "Try again"
          gates:
            route-customers-id-notes: route /customers/:id/notes (customer:view, note:view, notes)
            link-files: link Files (file:view, files)
            link-notes: link Notes (note:view, notes)
            field-new-note: field New note (customer:view, note:create, note:view, notes)
            field-follow-up-at: field Follow up at (customer:view, note:create, note:view, notes)
            button-add-note: button Add note (customer:view, note:create, note:view, notes)
            button-delete: button Delete (customer:view, note:delete, note:view, notes)
          behaviour:
            title: the title names the screen
            fill+button:add-note: the form filled in, then button "Add note"
            button:add-note: button "Add note"
            fill+reload: the form filled in, then a reload
            fill+leave: the form filled in, then a link to another screen
            button:back-to-customers: button "Back to customers"
            button:delete: button "Delete" in each row
            link:files: link "Files"
            link:notes: link "Notes"
            link:overview: link "Overview"
            button:delete+button:cancel: button "Delete" in each row, then button "Cancel"
            button:delete+button:delete: button "Delete" in each row, then button "Delete"
            button:delete+escape: button "Delete" in each row, then Escape
            outage+button:try-again: a reload on which its data fails, then button "Try again"
            fill+button:add-note/then: what follows the form filled in, then button "Add note"
            button:delete+button:delete/then: what follows button "Delete" in each row, then button "Delete"
          validation:
            button:add-note+textbox:new-note/empty: field "New note" emptied
            button:add-note+textbox:new-note/spaces: field "New note" only spaces, and padded with them
            button:add-note+textbox:new-note/min-length: field "New note" around its least length
            button:add-note+textbox:new-note/max-length: field "New note" around its greatest length
            button:add-note+textbox:new-note/recovery: field "New note" refused, then put right
            button:add-note+textbox:follow-up-at/empty: field "Follow up at" emptied
            button:add-note+textbox:follow-up-at/untouched: field "Follow up at" never touched
            button:add-note+textbox:follow-up-at/recovery: field "Follow up at" refused, then put right
          states:
            get:/api/customers/:id/loading: GET /api/customers/:id is still under way
            get:/api/customers/:id/nulls: GET /api/customers/:id has null fields
            get:/api/customers/:id/long-text: GET /api/customers/:id has long texts
            get:/api/customers/:id/server-error: GET /api/customers/:id fails with 500
            get:/api/customers/:id/dropped: GET /api/customers/:id loses its connection
            get:/api/customers/:id/forbidden: GET /api/customers/:id is refused with 403
            get:/api/customers/:id/notes/loading: GET /api/customers/:id/notes is still under way
            get:/api/customers/:id/notes/empty: GET /api/customers/:id/notes has no records
            get:/api/customers/:id/notes/nulls: GET /api/customers/:id/notes has null fields
            get:/api/customers/:id/notes/long-text: GET /api/customers/:id/notes has long texts
            get:/api/customers/:id/notes/server-error: GET /api/customers/:id/notes fails with 500
            get:/api/customers/:id/notes/dropped: GET /api/customers/:id/notes loses its connection
            get:/api/customers/:id/notes/forbidden: GET /api/customers/:id/notes is refused with 403
            fill+button:add-note/refused: the form filled in, then button "Add note", refused by the server
            button:delete+button:delete/refused: button "Delete" in each row, then button "Delete", refused by the server
          permissions:
            signed-out: the same is withheld signed out
            without:notes@module: the same is withheld without the module notes
            without:files@module: the same is withheld without the module files
            without:note:create: the same is withheld without note:create
            without:note:delete: the same is withheld without note:delete
            without:customer:view: the same is withheld without customer:view
            without:file:view: the same is withheld without file:view
            without:note:view: the same is withheld without note:view
          security:
            as:bulk/foreign-record: a record that is not its own is refused as bulk
            as:viewer/foreign-record: a record that is not its own is refused as viewer
            signed-out/screen: its address is refused signed out
            without:notes@module/screen: its address is refused without the module notes
            without:customer:view/screen: its address is refused without customer:view
            without:note:view/screen: its address is refused without note:view
            signed-out/get:/api/customers/:id/notes: GET /api/customers/:id/notes is refused signed out
            without:notes@module/get:/api/customers/:id/notes: GET /api/customers/:id/notes is refused without the module notes
            without:note:create/write:fill+button:add-note: POST /api/customers/:id/notes is refused without note:create
            without:note:delete/write:button:delete+button:delete: DELETE /api/customers/:id/notes/:id is refused without note:delete
            without:note:view/get:/api/customers/:id/notes: GET /api/customers/:id/notes is refused without note:view
          consistency:
            fill+button:add-note: every view agrees after the form filled in, then button "Add note"
            button:delete+button:delete: every view agrees after button "Delete" in each row, then button "Delete"
          accessibility:
            rules: no rule of axe-core is newly broken
            keyboard: the keyboard reaches and operates each control
            focus: each control shows its focus
            text: no raw key or value shows
            text:de-DE: the text is translated in de-DE
            button:delete/rules: the rules of axe-core, after button "Delete" in each row
            button:delete/keyboard: the keyboard, after button "Delete" in each row
          visual:
            screen: what changed much more than the rest
        sourceOnly: {}
        beyondCeiling: {}
        untouched: {}
        writes:
          fill+button:add-note: POST /api/customers/:id/notes
          button:delete+button:delete: DELETE /api/customers/:id/notes/:id
        rules:
          - field: text
            rule: maxLength
            value: 500
          - field: text
            rule: minLength
            value: 3
          - field: text
            rule: required
        access:
          denials:
            signed-out:
              ways: []
              withholds: true
            without:notes@module:
              without:
                - notes@module
              ways: []
              withholds: true
            without:files@module:
              without:
                - files@module
              ways: []
              withholds: true
            without:note:create:
              without:
                - note:create
              ways: []
              withholds: true
            without:note:delete:
              without:
                - note:delete
              ways: []
              withholds: true
            without:customer:view:
              without:
                - customer:view
              ways: []
              withholds: true
            without:file:view:
              without:
                - file:view
              ways: []
              withholds: true
            without:note:view:
              without:
                - note:view
              ways: []
              withholds: true
          gates:
            route-customers-id-notes:
              rule: customer:view and module notes and note:view
              place: src/router.js:34
              shutBy: without:notes@module
            link-files:
              rule: file:view and module files
              place: src/views/customers/CustomerDetail.vue:24
              shutBy: without:files@module
              control: link:files
            link-notes:
              rule: module notes and note:view
              place: src/views/customers/CustomerDetail.vue:25
              shutBy: without:notes@module
              control: link:notes
            field-new-note:
              rule: customer:view and module notes and note:create and note:view
              place: src/views/customers/CustomerNotes.vue:44
              shutBy: without:note:create
              control: textbox:new-note
            field-follow-up-at:
              rule: customer:view and module notes and note:create and note:view
              place: src/views/customers/CustomerNotes.vue:46
              shutBy: without:note:create
              control: textbox:follow-up-at
            button-add-note:
              rule: customer:view and module notes and note:create and note:view
              place: src/views/customers/CustomerNotes.vue:47
              shutBy: without:note:create
              control: button:add-note
            button-delete:
              rule: customer:view and module notes and note:delete and note:view
              place: src/views/customers/CustomerNotes.vue:58
              shutBy: without:note:delete
              control: button:delete
          bounds:
            bulk:
              own: "137"
              foreign: "1"
              scope: locationId
            viewer:
              own: "12"
              foreign: "19"
              scope: locationId
        declared:
          - kind: button
            label: Add note
            reference: src/views/customers/CustomerNotes.vue:47
            candidate: src/features/crm/NotesTab.tsx:54
            subject: button:add-note
          - kind: button
            label: Back to customers
            reference: src/views/customers/CustomerDetail.vue:16
            candidate: src/features/crm/RecordPage.tsx:17
            subject: button:back-to-customers
          - kind: button
            label: Cancel
            reference: src/components/FormDialog.vue:31
            candidate: src/ui/Sheet.tsx:30
            subject: button:cancel
          - kind: button
            label: Delete
            reference: src/components/FormDialog.vue:32
            candidate: src/features/crm/NotesTab.tsx:67
            subject: button:delete
          - kind: button
            label: Delete
            reference: src/views/customers/CustomerNotes.vue:58
            candidate: src/features/crm/NotesTab.tsx:67
            subject: button:delete
          - kind: link
            label: Files
            reference: src/views/customers/CustomerDetail.vue:24
            candidate: src/features/crm/RecordPage.tsx:27
            subject: link:files
          - kind: field
            label: Follow up at
            reference: src/views/customers/CustomerNotes.vue:46
            candidate: src/features/crm/NotesTab.tsx:52
            subject: textbox:follow-up-at
          - kind: field
            label: New note
            reference: src/views/customers/CustomerNotes.vue:44
            candidate: src/features/crm/NotesTab.tsx:48
            subject: textbox:new-note
          - kind: link
            label: Notes
            reference: src/views/customers/CustomerDetail.vue:25
            candidate: src/features/crm/RecordPage.tsx:28
            subject: link:notes
          - kind: link
            label: Overview
            reference: src/views/customers/CustomerDetail.vue:23
            candidate: src/features/crm/RecordPage.tsx:26
            subject: link:overview
          - kind: button
            label: Try again
            reference: src/components/LoadState.vue:8
            candidate: src/ui/Loaded.tsx:9
            subject: button:try-again
          - kind: button
            label: Try again
            reference: src/components/LoadState.vue:8
            candidate: src/ui/Loaded.tsx:9
            subject: button:try-again
leftOut: {}
