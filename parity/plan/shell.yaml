# Written by `parity plan`. Each entry under `checks`, `sourceOnly` and `beyondCeiling` is one check of the denominator.
schemaVersion: 1
id: shell
title: Shell
units:
  - id: shell
    title: Shell
    reference:
      route: /customers/dashboard
      path: /customers/dashboard
    candidate:
      route: /customers/dashboard
      path: /customers/dashboard
    checks:
      inventory:
        screen: every control on the screen is accounted for
        button:sign-out@aside: button "Sign out" (aside)
        link:customers@aside: link "Customers" (aside)
        link:dashboard@aside: link "Dashboard" (aside)
        link:harbour-desk@aside: link "Harbour Desk" (aside)
        link:locations@aside: link "Locations" (aside)
        link:modules@aside: link "Modules" (aside)
        link:roles@aside: link "Roles" (aside)
        link:users@aside: link "Users" (aside)
      completeness:
        controls: no control is lost
      layout:
        page: the page as a whole
        button:sign-out@aside: button "Sign out" (aside)
        link:customers@aside: link "Customers" (aside)
        link:dashboard@aside: link "Dashboard" (aside)
        link:harbour-desk@aside: link "Harbour Desk" (aside)
        link:locations@aside: link "Locations" (aside)
        link:modules@aside: link "Modules" (aside)
        link:roles@aside: link "Roles" (aside)
        link:users@aside: link "Users" (aside)
      gates:
        link-harbour-desk: link Harbour Desk (being signed in)
        link-dashboard: link Dashboard (customer:view)
        link-customers: link Customers (customer:view)
        link-users: link Users (user:view)
        link-roles: link Roles (role:view)
        link-locations: link Locations (location:view)
        link-modules: link Modules (module:view)
        button-sign-out: button Sign out (being signed in)
      behaviour:
        link:customers@aside: link "Customers" (aside)
        link:dashboard@aside: link "Dashboard" (aside)
        link:harbour-desk@aside: link "Harbour Desk" (aside)
        link:locations@aside: link "Locations" (aside)
        link:modules@aside: link "Modules" (aside)
        link:roles@aside: link "Roles" (aside)
        link:users@aside: link "Users" (aside)
      states:
        get:/api/session/loading: GET /api/session is still under way
        get:/api/session/empty: GET /api/session has no records
        get:/api/session/nulls: GET /api/session has null fields
        get:/api/session/long-text: GET /api/session has long texts
        get:/api/session/server-error: GET /api/session fails with 500
        get:/api/session/dropped: GET /api/session loses its connection
        get:/api/session/forbidden: GET /api/session is refused with 403
      permissions:
        signed-out: the same is withheld signed out
        without:customer:view: the same is withheld without customer:view
        without:user:view: the same is withheld without user:view
        without:role:view: the same is withheld without role:view
        without:location:view: the same is withheld without location:view
        without:module:view: the same is withheld without module:view
      accessibility:
        rules: no rule of axe-core is newly broken
        keyboard: the keyboard reaches and operates each control
        focus: each control shows its focus
        text: no raw key or value shows
        text:de-DE: the text is translated in de-DE
      visual:
        screen: what changed much more than the rest
    sourceOnly:
      gates:
        button-menu: button Menu (being signed in)
      behaviour:
        button:menu: button "Menu"
        delete:/api/session: DELETE /api/session
    beyondCeiling: {}
    untouched:
      button "Sign out" (aside): It ends the session.
    writes: {}
    rules: []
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
        without:user:view:
          without:
            - user:view
          ways: []
          withholds: true
        without:role:view:
          without:
            - role:view
          ways: []
          withholds: true
        without:location:view:
          without:
            - location:view
          ways: []
          withholds: true
        without:module:view:
          without:
            - module:view
          ways: []
          withholds: true
      gates:
        link-harbour-desk:
          rule: a login
          place: src/components/AppLayout.vue:24
          shutBy: signed-out
          control: link:harbour-desk@aside
        link-dashboard:
          rule: customer:view
          place: src/components/AppLayout.vue:30
          shutBy: without:customer:view
          control: link:dashboard@aside
        link-customers:
          rule: customer:view
          place: src/components/AppLayout.vue:31
          shutBy: without:customer:view
          control: link:customers@aside
        link-users:
          rule: user:view
          place: src/components/AppLayout.vue:33
          shutBy: without:user:view
          control: link:users@aside
        link-roles:
          rule: role:view
          place: src/components/AppLayout.vue:34
          shutBy: without:role:view
          control: link:roles@aside
        link-locations:
          rule: location:view
          place: src/components/AppLayout.vue:35
          shutBy: without:location:view
          control: link:locations@aside
        link-modules:
          rule: module:view
          place: src/components/AppLayout.vue:36
          shutBy: without:module:view
          control: link:modules@aside
        button-sign-out:
          rule: a login
          place: src/components/AppLayout.vue:41
          shutBy: signed-out
          control: button:sign-out@aside
      bounds: {}
    declared:
      - kind: link
        label: Customers
        reference: src/components/AppLayout.vue:31
        candidate: src/shell/Frame.tsx:24
        subject: link:customers@aside
      - kind: link
        label: Dashboard
        reference: src/components/AppLayout.vue:30
        candidate: src/shell/Frame.tsx:23
        subject: link:dashboard@aside
      - kind: link
        label: Harbour Desk
        reference: src/components/AppLayout.vue:24
        candidate: src/shell/Frame.tsx:19
        subject: link:harbour-desk@aside
      - kind: link
        label: Locations
        reference: src/components/AppLayout.vue:35
        candidate: src/shell/Frame.tsx:29
        subject: link:locations@aside
      - kind: button
        label: Menu
        reference: src/components/AppLayout.vue:25
        candidate: src/shell/Frame.tsx:20
      - kind: link
        label: Modules
        reference: src/components/AppLayout.vue:36
        candidate: src/shell/Frame.tsx:30
        subject: link:modules@aside
      - kind: link
        label: Roles
        reference: src/components/AppLayout.vue:34
        candidate: src/shell/Frame.tsx:28
        subject: link:roles@aside
      - kind: button
        label: Sign out
        reference: src/components/AppLayout.vue:41
        candidate: src/shell/Frame.tsx:35
        subject: button:sign-out@aside
      - kind: link
        label: Users
        reference: src/components/AppLayout.vue:33
        candidate: src/shell/Frame.tsx:27
        subject: link:users@aside
leftOut:
  /login: It is the login.
