import { expect, test } from 'vitest';
import { compare, controlsOf, endpointsOf, outline, read, routesOf, rulesOf, type Files } from './apps';

const app = (script: string, more: Files = {}): Files => ({
  'index.html': '<html ng-app="shop"><body><div ng-view></div><script src="app.js"></script></body></html>',
  'app.js': `var shop = angular.module('shop', []);\n${script}`,
  ...more,
});

const ROUTED = app(
  `shop.config(function ($routeProvider) {
    $routeProvider.when('/login', { template: '<button>Enter</button>' })
      .when('/orders/:id', { templateUrl: 'order.html', controller: 'Order' }).otherwise({ redirectTo: '/login' });
  });
  shop.run(function ($rootScope, $location) {
    $rootScope.$on('$locationChangeStart', function () {
      if ($.inArray($location.path(), ['/login']) === -1 && !$rootScope.currentUser) $location.path('/login');
    });
  });
  shop.factory('Orders', function ($resource) { return $resource('/api/orders/:id'); });
  shop.controller('Order', ['$scope', '$http', 'Orders', function (s, http, Orders) {
    s.order = Orders.get({ id: 1 });
    s.save = function () {
      var request = {};
      if (s.order.id) { request.url = '/api/orders/' + s.order.id; request.method = 'PUT'; }
      else { request.url = '/api/orders'; request.method = 'POST'; }
      http(request);
    };
  }]);`,
  {
    'order.html':
      '<form ng-submit="save()"><input placeholder="Title" ng-model="order.title" required ng-maxlength="40"><button>Save</button></form>',
  },
);

test('ngRoute, a listener that guards, rules and requests are read', async () => {
  const found = await read(ROUTED);
  expect(routesOf(found)).toEqual(['/* -> /login', '/login', '/orders/:id: a login']);
  expect(controlsOf(found).sort()).toEqual(['button Enter', 'button Save: a login', 'field Title: a login']);
  expect(rulesOf(found)).toEqual(['title maxLength 40', 'title required']);
  expect(endpointsOf(found).filter((each) => !each.includes('declared'))).toEqual([
    'GET /api/orders/:id',
    'POST /api/orders',
    'PUT /api/orders/:id',
  ]);
});

test('a lost rule is the only difference', async () => {
  const lost = { ...ROUTED, 'order.html': ROUTED['order.html']!.replace(' required', '') };
  expect(outline(await compare(ROUTED, ROUTED))).toEqual([]);
  expect((await compare(ROUTED, lost)).findings).toMatchObject([{ kind: 'validation-missing' }]);
});

test('UI-Router, components, and a resolve that waits for a deferred login are read', async () => {
  const found = await read(
    app(`shop.service('User', function ($q, $state) {
      this.verify = function () { var d = $q.defer(); d.resolve(!!localStorage.getItem('token')); return d.promise; };
      this.demand = function () { return this.verify().then(function (valid) { if (!valid) $state.go('home'); }); };
    });
    shop.component('saveButton', { template: '<button>Save</button>' });
    shop.config(function ($stateProvider) {
      $stateProvider.state('home', { url: '/', template: '<a ui-sref="settings">Settings</a>' })
        .state('settings', { url: '/settings', template: '<save-button></save-button>', resolve: { auth: function (User) { return User.demand(); } } });
    });`),
  );
  expect(routesOf(found)).toEqual(['/', '/settings: a login']);
  expect(controlsOf(found).sort()).toEqual(['button Save: a login', 'link Settings']);
});
