# yaml-language-server: $schema=../schemas/plan.json
# Edit this file freely: `parity plan` keeps your edits and comments. A check that you delete still counts.

schemaVersion: 1
id: customers
title: Customers
units:
  - id: customers
    title: Customers
    reference:
      route: /customers
      path: /customers
    candidate:
      route: /customers
      path: /customers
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
        as:viewer: the same is withheld as viewer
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
      content:
        screen: the text and values of the screen
        frame: the app's frame
        table:select: the table that starts with "Select"
        traced: each field of the answers comes out in the same place
  - id: customers-dashboard
    title: Dashboard
    reference:
      route: /customers/dashboard
      path: /customers/dashboard
    candidate:
      route: /customers/dashboard
      path: /customers/dashboard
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
        as:viewer: the same is withheld as viewer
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
      content:
        screen: the text and values of the screen
        frame: the app's frame
        details: the details
        table:name: the table that starts with "Name"
        region:follow-ups: the region under "Follow-ups"
        list:by-location: the list under "By location"
        traced: each field of the answers comes out in the same place
containers:
  - id: customers-id
    title: Customers record
    units:
      - id: customers-id
        title: Customers record
        reference:
          route: /customers/:id
          path: /customers/12
        candidate:
          route: /customers/:id
          path: /customers/12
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
            record:restore-customer: requests of opening a record that offers "restore customer"
            record:restore-customer+button:restore-customer+button:restore: requests of opening a record that offers "restore customer", then button "Restore customer", then button "Restore"
          gates:
            route-customers-id: route /customers/:id (customer:view)
            link-files: link Files (file:view, files)
            link-notes: link Notes (note:view, notes)
            button-edit-customer: button Edit customer (customer:edit, customer:view)
            button-restore-customer: button Restore customer (customer:archive, customer:view)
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
            record:restore-customer: opening a record that offers "restore customer"
            record:restore-customer+button:restore-customer: opening a record that offers "restore customer", then button "Restore customer"
            record:restore-customer+button:restore-customer+button:cancel: opening a record that offers "restore customer", then button "Restore customer", then button "Cancel"
            record:restore-customer+button:restore-customer+button:restore: opening a record that offers "restore customer", then button "Restore customer", then button "Restore"
            record:restore-customer+button:restore-customer+escape: opening a record that offers "restore customer", then button "Restore customer", then Escape
            record:restore-customer+button:restore-customer+button:restore/then: what follows opening a record that offers "restore customer", then button "Restore customer", then button "Restore"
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
            get:/api/customers/:id/not-found: GET /api/customers/:id is answered with 404
            record:restore-customer+button:restore-customer+button:restore/refused: opening a record that offers "restore customer", then button "Restore customer", then button "Restore", refused by the server
          permissions:
            signed-out: the same is withheld signed out
            without:customer:view: the same is withheld without customer:view
            without:files@module: the same is withheld without the module files
            without:notes@module: the same is withheld without the module notes
            without:customer:edit: the same is withheld without customer:edit
            without:customer:archive: the same is withheld without customer:archive
            without:file:view: the same is withheld without file:view
            without:note:view: the same is withheld without note:view
            as:viewer: the same is withheld as viewer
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
            record:restore-customer+button:restore-customer+button:restore: every view agrees after opening a record that offers "restore customer", then button "Restore customer", then button "Restore"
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
            record:restore-customer+button:restore-customer/rules: the rules of axe-core, after opening a record that offers "restore customer", then button "Restore customer"
            record:restore-customer+button:restore-customer/keyboard: the keyboard, after opening a record that offers "restore customer", then button "Restore customer"
          visual:
            screen: what changed much more than the rest
          content:
            screen: the text and values of the screen
            frame: the app's frame
            details:details: the details under "Details"
            traced: each field of the answers comes out in the same place
      - id: customers-id-files
        title: Files
        reference:
          route: /customers/:id/files
          path: /customers/12/files
        candidate:
          route: /customers/:id/files
          path: /customers/12/files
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
            get:/api/customers/:id/not-found: GET /api/customers/:id is answered with 404
          permissions:
            signed-out: the same is withheld signed out
            without:files@module: the same is withheld without the module files
            without:notes@module: the same is withheld without the module notes
            without:file:upload: the same is withheld without file:upload
            without:file:delete: the same is withheld without file:delete
            without:customer:view: the same is withheld without customer:view
            without:file:view: the same is withheld without file:view
            without:note:view: the same is withheld without note:view
            as:viewer: the same is withheld as viewer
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
          content:
            screen: the text and values of the screen
            frame: the app's frame
            list: the list
            table:name: the table that starts with "Name"
            traced: each field of the answers comes out in the same place
          validation:
            button:upload-file+button:upload+button:file/untouched: button "File" (after button "Upload file") never touched
      - id: customers-id-notes
        title: Notes
        reference:
          route: /customers/:id/notes
          path: /customers/12/notes
        candidate:
          route: /customers/:id/notes
          path: /customers/12/notes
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
            get:/api/customers/:id/not-found: GET /api/customers/:id is answered with 404
          permissions:
            signed-out: the same is withheld signed out
            without:notes@module: the same is withheld without the module notes
            without:files@module: the same is withheld without the module files
            without:note:create: the same is withheld without note:create
            without:note:delete: the same is withheld without note:delete
            without:customer:view: the same is withheld without customer:view
            without:file:view: the same is withheld without file:view
            without:note:view: the same is withheld without note:view
            as:viewer: the same is withheld as viewer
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
          content:
            screen: the text and values of the screen
            frame: the app's frame
            list: the list
            traced: each field of the answers comes out in the same place
